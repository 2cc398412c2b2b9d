//! The cards, decks, translations and art of Sealbound.
