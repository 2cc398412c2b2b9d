//! Rules text, generated from card data.
