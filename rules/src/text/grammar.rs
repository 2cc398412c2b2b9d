//! Articles, plurals, numerals, lists and sentences.

use super::Writer;
use crate::Language;
use crate::cards::Name;

impl Writer<'_> {
    /// The text as a sentence, unless it is empty.
    pub(super) fn sentence(&self, text: &str) -> String {
        let text = capitalised(text);
        if text.is_empty() { text } else { say!(self, "{text}.", "{text}。") }
    }

    /// "a, b and c".
    pub(super) fn list(&self, items: &[String]) -> String {
        match items {
            [] => String::new(),
            [only] => only.clone(),
            [most @ .., last] => {
                let most = most.join(self.word(", ", "、"));
                say!(self, "{most} and {last}", "{most}和{last}")
            }
        }
    }

    /// "a Wolf" or "two Wolves". `noun` is already plural; `measure` is its Chinese measure word.
    pub(super) fn counted(&self, number: i32, measure: &str, noun: &str) -> String {
        const ENGLISH: [&str; 6] = ["two", "three", "four", "five", "six", "seven"];
        const CHINESE: [&str; 6] = ["两", "三", "四", "五", "六", "七"];
        let numeral = match (number, self.language) {
            (1, _) => self.word(article(noun), "一").to_owned(),
            (2..=7, _) => {
                let index = number as usize - 2;
                self.word(ENGLISH[index], CHINESE[index]).to_owned()
            }
            _ => number.to_string(),
        };
        say!(self, "{numeral} {noun}", "{numeral}{measure}{noun}")
    }

    pub(super) fn plural(&self, noun: &str, is_plural: bool) -> String {
        match noun {
            _ if !is_plural || self.language == Language::Chinese => noun.to_owned(),
            "enemy" => "enemies".to_owned(),
            "hero" => "heroes".to_owned(),
            _ => format!("{noun}s"),
        }
    }

    pub(super) fn name(&self, name: &Name, is_plural: bool) -> String {
        match &name.en_plural {
            Some(plural) if is_plural && self.language == Language::English => plural.clone(),
            _ => self.plural(name.get(self.language), is_plural),
        }
    }

    /// "its", "their", "the attacker's".
    pub(super) fn possessive(&self, noun: &str) -> String {
        match noun {
            "it" => "its".to_owned(),
            "them" => "their".to_owned(),
            "其" => noun.to_owned(),
            _ => say!(self, "{noun}'s", "{noun}的"),
        }
    }
}

pub(super) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

fn article(noun: &str) -> &'static str {
    let noun = noun.trim_start_matches('*').to_lowercase();
    let number = noun.split(|letter: char| !letter.is_ascii_digit()).next().unwrap_or_default();
    let starts_with_vowel = noun.starts_with(['a', 'e', 'i', 'o', 'u', '8']);
    if starts_with_vowel || matches!(number, "11" | "18") { "an" } else { "a" }
}
