//! The card schema as plain data, which is far quicker to walk than its JSON.
//!
//! It knows only the keywords that `schemars` emits for the card language.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use serde_json::Value;

use super::CardSet;

static JSON: LazyLock<Value> = LazyLock::new(CardSet::schema);
static SCHEMA: LazyLock<Schema> = LazyLock::new(|| {
    let mut builder = Builder::default();
    builder.node(&JSON);
    Schema { nodes: builder.nodes }
});

/// For each place in a card file, the forms that a value may take there.
struct Schema {
    nodes: Vec<Vec<Form>>,
}

/// A place in a card file. Places refer to each other in circles.
#[derive(Clone, Copy)]
pub(super) struct Node(usize);

pub(super) struct Form {
    pub(super) types: Vec<&'static str>,
    pub(super) range: RangeInclusive<i64>,
    /// The strings that it may be. With none, any will do.
    pub(super) words: Vec<&'static str>,
    pub(super) items: Option<Node>,
    pub(super) required: Vec<&'static str>,
    pub(super) fields: Vec<(&'static str, Node)>,
    /// For the values of a map, whose keys are free.
    pub(super) other_fields: Option<Node>,
}

impl Node {
    pub(super) const FILE: Self = Self(0);

    pub(super) fn forms(self) -> &'static [Form] {
        &SCHEMA.nodes[self.0]
    }
}

impl Form {
    pub(super) fn field(&self, name: &str) -> Option<Node> {
        let named = self.fields.iter().find(|(known, _)| *known == name);
        named.map(|&(_, node)| node).or(self.other_fields)
    }
}

#[derive(Default)]
struct Builder {
    nodes: Vec<Vec<Form>>,
    /// The node of each part of the JSON that has been reached.
    seen: BTreeMap<*const Value, Node>,
}

impl Builder {
    fn node(&mut self, schema: &'static Value) -> Node {
        let schema = followed(schema);
        let next = Node(self.nodes.len());
        let node = *self.seen.entry(schema).or_insert(next);
        if node.0 == next.0 {
            self.nodes.push(Vec::new());
            self.nodes[node.0] = self.forms(schema);
        }
        node
    }

    fn forms(&mut self, schema: &'static Value) -> Vec<Form> {
        let schema = followed(schema);
        if let Some(choices) = schema["oneOf"].as_array().or(schema["anyOf"].as_array()) {
            return choices.iter().flat_map(|choice| self.forms(choice)).collect();
        }
        let (least, most) = (schema["minimum"].as_i64(), schema["maximum"].as_i64());
        let fields = schema["properties"].as_object().into_iter().flatten();
        vec![Form {
            types: strings(&schema["type"]).collect(),
            range: least.unwrap_or(0)..=most.unwrap_or(u32::MAX.into()),
            words: strings(&schema["const"]).chain(strings(&schema["enum"])).collect(),
            items: self.optional_node(&schema["items"]),
            required: strings(&schema["required"]).collect(),
            fields: fields.map(|(name, schema)| (name.as_str(), self.node(schema))).collect(),
            other_fields: self.optional_node(&schema["additionalProperties"]),
        }]
    }

    fn optional_node(&mut self, schema: &'static Value) -> Option<Node> {
        schema.is_object().then(|| self.node(schema))
    }
}

/// What `schema` refers to, or else itself.
fn followed(schema: &'static Value) -> &'static Value {
    let target = schema["$ref"].as_str().and_then(|to| JSON.pointer(to.strip_prefix('#')?));
    target.map_or(schema, followed)
}

/// The strings in a value that is one string or a list of them.
fn strings(value: &Value) -> impl Iterator<Item = &str> {
    let values = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
    values.iter().filter_map(Value::as_str)
}
