//! The window's words, in each language.
