//! Reply codes from the terminal, where a pasted text arrives line by line.

use std::io::{self, Read};
use std::sync::mpsc::{Receiver, sync_channel};
use std::time::Duration;
use std::{mem, thread};

use sealbound_net::link::{CodeError, MAX_CODE_BYTES, ReplyCode};
use tokio::sync::mpsc::Sender;

/// Input that follows within this time belongs to the same paste.
const PAUSE: Duration = Duration::from_millis(200);

pub(super) type Reply = Result<ReplyCode, CodeError>;

/// Sends what each paste on standard input holds, until the input or the receiver is closed.
pub(super) fn start(replies: Sender<Reply>) {
    let (sender, chunks) = sync_channel(1);
    thread::spawn(move || {
        let mut buffer = [0; 4096];
        while let Ok(length @ 1..) = io::stdin().read(&mut buffer)
            && sender.send(buffer[..length].to_vec()).is_ok()
        {}
    });
    thread::spawn(move || {
        let mut reader = ReplyReader::default();
        let pastes = std::iter::from_fn(|| next_paste(&chunks));
        let mut pastes = pastes.filter(|paste| !paste.trim().is_empty()).flat_map(split_codes);
        pastes.all(|paste| replies.blocking_send(reader.read(paste)).is_ok())
    });
}

/// The input up to the next pause. No more is kept than shows that it is too long.
fn next_paste(chunks: &Receiver<Vec<u8>>) -> Option<String> {
    let mut paste = chunks.recv().ok()?;
    while let Ok(chunk) = chunks.recv_timeout(PAUSE) {
        paste.extend(chunk);
        paste.truncate(MAX_CODE_BYTES + 1);
    }
    Some(String::from_utf8_lossy(&paste).into_owned())
}

/// A script may write several codes at once, each on a line of its own.
fn split_codes(paste: String) -> Vec<String> {
    let lines = paste.lines().filter(|line| !line.trim().is_empty()).map(str::to_owned);
    let are_all_codes = lines.clone().all(|line| line.parse::<ReplyCode>().is_ok());
    if are_all_codes { lines.collect() } else { vec![paste] }
}

#[derive(Default)]
struct ReplyReader {
    /// The pastes since the last code. A terminal keeps its last line back until Enter.
    unfinished: String,
}

impl ReplyReader {
    fn read(&mut self, paste: String) -> Reply {
        let continued = mem::take(&mut self.unfinished) + &paste;
        let reply = paste.parse().or_else(|error| continued.parse().map_err(|_| error));
        if reply == Err(CodeError::Mistyped) {
            self.unfinished = if continued.len() < MAX_CODE_BYTES { continued } else { paste };
        }
        reply
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn code() -> ReplyCode {
        ReplyCode { addresses: vec![([192, 0, 2, 1], 7777).into()] }
    }

    #[test]
    fn the_lines_of_a_mail_are_one_paste() {
        let text = code().to_string();
        let (sender, chunks) = sync_channel(4);
        for line in ["Hello,", &text[..12], &text[12..], "Bo"] {
            sender.send(format!("> {line}\n").into_bytes()).unwrap();
        }
        drop(sender);
        assert_eq!(ReplyReader::default().read(next_paste(&chunks).unwrap()), Ok(code()));
        assert_eq!(next_paste(&chunks), None);
    }

    #[test]
    fn the_last_line_of_a_code_may_come_later() {
        let (text, mut reader) = (code().to_string(), ReplyReader::default());
        assert_eq!(reader.read(format!("{}\n", &text[..12])), Err(CodeError::Mistyped));
        assert_eq!(reader.read(format!("{}\n", &text[12..16])), Err(CodeError::Mistyped));
        assert_eq!(reader.read(format!("{}\n", &text[16..])), Ok(code()));
    }

    #[test]
    fn codes_on_lines_of_their_own_are_each_taken() {
        let codes = [code(), ReplyCode { addresses: vec![([192, 0, 2, 2], 9).into()] }];
        let pastes = split_codes(format!("{}\n\n{}\n", codes[0], codes[1]));
        assert_eq!(Vec::from_iter(pastes.iter().map(|it| it.parse())), codes.map(Ok));
    }
}
