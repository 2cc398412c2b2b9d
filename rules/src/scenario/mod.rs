//! Boards, commands and expectations as text.
