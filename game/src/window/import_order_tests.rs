//! Reads the source under `window/`, and checks that every import points down the layers.
//!
//! It resolves each path that starts with `crate`, `self` or `super`, whether in a `use`, a
//! re-export or an expression. A path to `window` or `screens` as a whole counts as pointing up,
//! so neither an alias of them nor a re-export in them can hide an import.

use std::fs;
use std::path::Path;

/// The modules of `window`, lowest first. Each may import only from the lines above its own, which
/// also rules out cycles. All screens share one layer, so they cannot import each other.
const LAYERS: &[&[&str]] = &[
    &["error", "game_summary"],
    &["graphics"],
    &["automation", "card_json", "display", "lessons", "loaded_replay", "test_support"],
    &["texture_cache"],
    &["app_state"],
    &["ui"],
    &["pool_panels", "route"],
    &["screen"],
    &["table"],
    &["screens"],
    &["challenge_alert", "hanging_punctuation", "router", "screen_reader"],
    &["egui_backend", "failure_dialog", "screen_stack"],
    &["event_loop", "import_order_tests"],
];

/// A path from the crate's root, such as `["window", "ui", "theme"]`.
type ModulePath<'a> = Vec<&'a str>;

/// Splits Rust source into words, `::` and single marks, without comments and literals.
fn tokens(mut source: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    while let Some(first) = source.chars().next() {
        let past = |end: &str, from: usize| {
            source[from..].find(end).map_or(source.len(), |at| from + at + end.len())
        };
        let is_word = |letter: char| letter.is_alphanumeric() || letter == '_';
        let (length, is_token) = match first {
            '/' if source.starts_with("//") => (past("\n", 2), false),
            '/' if source.starts_with("/*") => (past("*/", 2), false),
            'r' if source.starts_with("r#\"") => (past("\"#", 3), false),
            'r' if source.starts_with("r\"") => (past("\"", 2), false),
            '"' => (string_length(source), false),
            '\'' if source.starts_with("'\\") => (past("'", 3), false),
            '\'' if source.chars().nth(2) == Some('\'') => (past("'", 1), false),
            ':' if source.starts_with("::") => (2, true),
            _ if is_word(first) => (source.find(|it| !is_word(it)).unwrap_or(source.len()), true),
            _ => (first.len_utf8(), !first.is_whitespace()),
        };
        let (token, rest) = source.split_at(length);
        tokens.extend(is_token.then_some(token));
        source = rest;
    }
    tokens
}

/// The length in bytes of the string literal that `source` starts with.
fn string_length(source: &str) -> usize {
    let mut is_escaped = false;
    for (at, letter) in source.char_indices().skip(1) {
        if letter == '"' && !is_escaped {
            return at + 1;
        }
        is_escaped = letter == '\\' && !is_escaped;
    }
    source.len()
}

/// Every path that the source of `module` names from `crate`, `self` or `super`.
fn imports<'a>(module: &[&'a str], source: &'a str) -> Vec<ModulePath<'a>> {
    let (tokens, mut found) = (tokens(source), Vec::new());
    // The module that each open brace is in, as an inline `mod` changes what `super` means.
    let mut scopes = vec![module.to_vec()];
    let mut rest = &tokens[..];
    while let Some(scope) = scopes.last().cloned() {
        let length = match *rest {
            [] => break,
            // A visibility imports nothing.
            ["pub", "(", "in", ..] => 4,
            ["crate" | "self" | "super", "::" | "as", ..] => read_tree(rest, scope, &mut found),
            ["mod", name, "{", ..] => {
                scopes.push([&scope[..], &[name]].concat());
                3
            }
            ["{", ..] => {
                scopes.push(scope);
                1
            }
            ["}", ..] => {
                scopes.pop();
                1
            }
            _ => 1,
        };
        rest = &rest[length..];
    }
    assert_eq!(scopes.len(), 1, "unbalanced braces in {module:?}");
    found
}

/// Adds the paths of the `use` tree that `tokens` starts with, and returns its length in tokens.
fn read_tree<'a>(
    tokens: &[&'a str],
    mut path: ModulePath<'a>,
    found: &mut Vec<ModulePath<'a>>,
) -> usize {
    match tokens[0] {
        "{" => {
            let mut at = 1;
            while tokens[at] != "}" {
                at += match tokens[at] {
                    "," => 1,
                    "as" => 2,
                    _ => read_tree(&tokens[at..], path.clone(), found),
                };
            }
            return at + 1;
        }
        "crate" => path.clear(),
        "super" => drop(path.pop()),
        "self" | "*" => {}
        name => path.push(name),
    }
    if tokens.get(1) == Some(&"::") {
        return 2 + read_tree(&tokens[2..], path, found);
    }
    found.push(path);
    1
}

/// The unit that the rule applies to: one screen, or else one module of `window`.
fn unit<'a>(path: &'a [&'a str]) -> &'a [&'a str] {
    let length = if path.get(1) == Some(&"screens") { 3 } else { 2 };
    &path[..length.min(path.len())]
}

/// The crate's root, `window` itself and its own items are above every layer.
fn layer(path: &[&str]) -> usize {
    let index = path.get(1).and_then(|name| LAYERS.iter().position(|layer| layer.contains(name)));
    index.unwrap_or(LAYERS.len())
}

/// The imports in the source of `module` that do not point down.
fn violations(module: &[&str], source: &str) -> Vec<String> {
    let is_allowed = |path: &ModulePath<'_>| {
        let is_outside = path.first().is_some_and(|first| *first != "window");
        is_outside
            || module == ["window"]
            || unit(path) == unit(module)
            || layer(path) < layer(module)
    };
    let wrong = imports(module, source).into_iter().filter(|path| !is_allowed(path));
    wrong.map(|path| format!("{} imports crate::{}", module.join("::"), path.join("::"))).collect()
}

#[test]
fn every_import_points_down_the_layers() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut paths, mut wrong, mut checked) = (vec![root.join("window")], Vec::new(), 0);
    while let Some(path) = paths.pop() {
        if let Ok(entries) = path.read_dir() {
            paths.extend(entries.map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let file = path.strip_prefix(&root).unwrap().with_extension("");
            let parts = file.iter().map(|part| part.to_str().unwrap());
            let module: Vec<_> = parts.filter(|part| *part != "mod").collect();
            assert!(
                module == ["window"] || layer(&module) < LAYERS.len(),
                "add {module:?} to LAYERS"
            );
            let source = fs::read_to_string(&path).unwrap();
            checked += imports(&module, &source).len();
            wrong.extend(violations(&module, &source));
        }
    }
    assert!(checked > 500, "the search found only {checked} imports");
    assert!(wrong.is_empty(), "these do not point down the layers:\n{}", wrong.join("\n"));
}

#[test]
fn each_way_to_write_an_upward_import_is_found() {
    let lobby = ["window", "screens", "lobby", "hosting"];
    for (module, source) in [
        (&lobby[..], "use crate::window::screens::menu::Menu;"),
        (&lobby, "use super::super::menu::Menu;"),
        (&lobby, "use super::{Lobby, super::{menu as other}};"),
        (&lobby, "use super::super::*;"),
        (&lobby, "use crate::window::{self as root, ui};"),
        (&lobby, "use crate as root;"),
        (&lobby, "use crate::window::Reexported;"),
        (&lobby, "fn f() { let _ = ('\"', \"\\\"{\"); crate::window::router::open::<u8>(); }"),
        (&["window", "screens"], "pub(super) use self::menu::Menu;"),
        (&["window", "ui"], "pub(crate) use super::table::Table;"),
        (&["window", "table"], "mod tests { use super::*; } use super::screens::menu;"),
    ] {
        assert_eq!(violations(module, source).len(), 1, "{source}");
    }
}

#[test]
fn downward_imports_comments_and_strings_pass() {
    let source = r#"
        use super::{Lobby, players::show_versus};
        use crate::{session::Start, window::{table::Table, ui::{self, theme}}};
        // crate::window::router
        pub(in crate::window) const TEXT: &'static str = "crate::window::router";
        mod tests { use super::super::Lobby; }
    "#;
    let module = ["window", "screens", "lobby", "hosting"];
    assert_eq!(imports(&module, source).len(), 7);
    assert_eq!(violations(&module, source), [""; 0]);
}
