//! Checks a card file against the card schema.
//!
//! Serde stops at the first problem and cannot say what is wrong inside an untagged enum. This
//! walk finds them all.

use serde_json::{Map, Value};

use super::problem::ProblemList;
use super::problem_kind::ProblemKind;
use super::schema_forms::{Form, Node};
use super::unknown_words;

/// Levels of objects and arrays in a card file. The deepest shipped card has about half as many.
pub(super) const MAX_DEPTH: usize = 32;

pub(super) fn check(file: &Value) -> ProblemList {
    let mut problem_list = ProblemList::default();
    check_value(file, Node::FILE, &mut problem_list);
    problem_list
}

fn check_value(value: &Value, node: Node, problem_list: &mut ProblemList) {
    if problem_list.path.len() > MAX_DEPTH {
        return problem_list.report(|| ProblemKind::Deep { most: MAX_DEPTH });
    }
    let (forms, kind) = (node.forms(), type_of(value));
    let mut fitting = forms.iter().filter(|form| form.types.contains(&kind));
    let Some(form) = fitting.clone().next() else {
        return problem_list.report(|| wrong_type(value, forms));
    };
    match value {
        Value::Number(number) => {
            if !number.as_i64().is_some_and(|number| form.range.contains(&number)) {
                let (least, most) = form.range.clone().into_inner();
                let number = number.to_string();
                problem_list.report(|| ProblemKind::OutOfRange { number, least, most });
            }
        }
        Value::String(word) => {
            if !fitting.any(|form| form.words.is_empty() || form.words.contains(&word.as_str())) {
                problem_list.report(|| wrong_variant(word, forms));
            }
        }
        Value::Array(items) => {
            for ((index, item), node) in items.iter().enumerate().zip(form.items.iter().cycle()) {
                check_child(index.to_string(), item, *node, problem_list);
            }
        }
        Value::Object(fields) if fitting.clone().count() == 1 => {
            check_fields(fields, form, problem_list);
        }
        Value::Object(fields) => {
            match fitting.find(|form| form.required.iter().all(|key| fields.contains_key(*key))) {
                Some(form) => check_fields(fields, form, problem_list),
                None => {
                    let name = fields.keys().next().map_or("", String::as_str);
                    problem_list.report(|| wrong_variant(name, forms));
                }
            }
        }
        Value::Null | Value::Bool(_) => {}
    }
}

fn check_fields(fields: &Map<String, Value>, form: &Form, problem_list: &mut ProblemList) {
    for (key, value) in fields {
        if let Some(node) = form.field(key) {
            check_child(key.clone(), value, node, problem_list);
        } else {
            problem_list.path.push(key.clone());
            problem_list.report(|| unknown_field(key, form));
            problem_list.path.pop();
        }
    }
    for key in form.required.iter().filter(|key| !fields.contains_key(**key)) {
        problem_list.report(|| ProblemKind::MissingField { field: (*key).to_owned() });
    }
}

fn check_child(segment: String, value: &Value, node: Node, problem_list: &mut ProblemList) {
    problem_list.path.push(segment);
    check_value(value, node, problem_list);
    problem_list.path.pop();
}

fn type_of(value: &Value) -> &'static str {
    match value {
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(_) => "integer",
        Value::String(_) => "string",
        Value::Array(_) => "array",
        Value::Object(_) => "object",
    }
}

fn wrong_type(value: &Value, forms: &[Form]) -> ProblemKind {
    let mut wanted: Vec<_> = forms.iter().flat_map(|form| form.types.iter().copied()).collect();
    wanted.retain(|&name| name != "null");
    wanted.sort_unstable();
    wanted.dedup();
    ProblemKind::WrongType { wanted: wanted.join(" or "), found: type_of(value) }
}

/// An effect that is written without its `do` is shown with it.
fn unknown_field(key: &str, form: &Form) -> ProblemKind {
    let effects = form.field("do").map_or(&[][..], Node::forms);
    let word = key.to_owned();
    if plain_names(effects).any(|name| name == key) {
        ProblemKind::OtherSpelling { word, example: repeated_effect(key) }
    } else if names_with_value(effects).any(|name| name == key) {
        ProblemKind::OtherSpelling { word, example: format!(r#"{{"do": {{"{key}": ...}}}}"#) }
    } else {
        unknown_words::field(key, form.fields.iter().map(|&(name, _)| name))
    }
}

fn wrong_variant(name: &str, forms: &[Form]) -> ProblemKind {
    if names_with_value(forms).any(|known| known == name) {
        ProblemKind::NeedsValue { name: name.to_owned() }
    } else if !plain_names(forms).any(|known| known == name) {
        unknown_words::name(name, plain_names(forms).chain(names_with_value(forms)))
    } else if matches!(name, "draw" | "mill") {
        ProblemKind::OtherSpelling { word: name.to_owned(), example: repeated_effect(name) }
    } else {
        ProblemKind::TakesNoValue { name: name.to_owned() }
    }
}

fn repeated_effect(name: &str) -> String {
    format!(r#"{{"do": "{name}", "times": 2}}"#)
}

fn plain_names(forms: &[Form]) -> impl Iterator<Item = &'static str> + Clone {
    forms.iter().flat_map(|form| form.words.iter().copied())
}

fn names_with_value(forms: &[Form]) -> impl Iterator<Item = &'static str> + Clone {
    forms.iter().flat_map(|form| form.required.iter().copied())
}
