//! What a misspelt word was probably meant to be.

/// The candidate that is spelt most like `word`, however unlike that is.
pub(crate) fn nearest<'a>(
    word: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    let word = comparable(word);
    candidates.into_iter().min_by_key(|candidate| distances(&word, candidate))
}

/// The nearest candidate of which `word` is a part, or from which a third of its letters differ at most.
pub(super) fn near<'a>(
    word: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    let word = comparable(word);
    let most_edits = (last_part(&word).chars().count() / 3).max(1);
    let ranked = candidates.into_iter().filter_map(|candidate| {
        let distances = distances(&word, candidate);
        let is_part = word.len() > 3 && candidate.split(['_', '.']).any(|part| part == word);
        (distances.0 <= most_edits || is_part).then_some((distances, candidate))
    });
    ranked.min_by_key(|&(distances, _)| distances).map(|(_, candidate)| candidate)
}

/// Says that `word` is no known `what`, and what was probably meant.
pub(crate) fn unknown<'a>(
    what: &str,
    word: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> String {
    match near(word, candidates) {
        Some(nearest) => format!("unknown {what} `{word:.64}`; the nearest is `{nearest}`"),
        None => format!("unknown {what} `{word:.64}`"),
    }
}

fn comparable(word: &str) -> String {
    word.chars().take(64).flat_map(char::to_lowercase).collect()
}

/// The edits between the parts after the last dot, and between the wholes. A tag's family is often
/// left out or mistaken.
fn distances(word: &str, candidate: &str) -> (usize, usize) {
    let candidate = candidate.to_lowercase();
    let whole = strsim::osa_distance(word, &candidate);
    let has_parts = word.contains('.') || candidate.contains('.');
    let parts = has_parts.then(|| strsim::osa_distance(last_part(word), last_part(&candidate)));
    (parts.unwrap_or(whole), whole)
}

fn last_part(word: &str) -> &str {
    word.rsplit('.').next().unwrap_or_default()
}
