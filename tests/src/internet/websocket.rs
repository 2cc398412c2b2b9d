//! As much of WebSocket as a proxy needs: the end of the HTTP head, and frames of up to 64 KiB.

use std::io::{self, BufRead, Read};

const FINAL_BINARY: u8 = 0x82;
const MASKED: u8 = 0x80;
/// In place of a length, it says that the length follows in two bytes.
const LONG: u8 = 126;

/// Reads a request or a response that has no body.
pub(super) fn read_http_head(from: &mut impl BufRead) -> io::Result<Vec<u8>> {
    let mut head = Vec::new();
    while !head.ends_with(b"\r\n\r\n") {
        if from.read_until(b'\n', &mut head)? == 0 {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
    }
    Ok(head)
}

pub(super) struct Frame {
    flags_and_opcode: u8,
    mask: Option<[u8; 4]>,
    /// Without the mask.
    pub(super) payload: Vec<u8>,
}

impl Frame {
    /// A binary message from the server.
    pub(super) fn binary(payload: Vec<u8>) -> Self {
        Self { flags_and_opcode: FINAL_BINARY, mask: None, payload }
    }

    pub(super) fn is_binary(&self) -> bool {
        self.flags_and_opcode == FINAL_BINARY
    }

    pub(super) fn read(from: &mut impl Read) -> io::Result<Self> {
        let [flags_and_opcode, second] = read_array(from)?;
        let length = match second & !MASKED {
            short @ ..LONG => short.into(),
            LONG => u16::from_be_bytes(read_array(from)?),
            _ => return Err(io::Error::other("a frame is longer than 64 KiB")),
        };
        let mask = (second & MASKED != 0).then(|| read_array(from)).transpose()?;
        let mut payload = vec![0; length.into()];
        from.read_exact(&mut payload)?;
        Ok(Self { flags_and_opcode, mask, payload: toggle_mask(&payload, mask) })
    }

    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let length = u16::try_from(self.payload.len()).expect("no longer frame is read or made");
        let mut bytes = match length.to_be_bytes() {
            [0, short @ ..LONG] => vec![self.flags_and_opcode, short],
            [high, low] => vec![self.flags_and_opcode, LONG, high, low],
        };
        if let Some(mask) = self.mask {
            bytes[1] |= MASKED;
            bytes.extend(mask);
        }
        bytes.extend(toggle_mask(&self.payload, self.mask));
        bytes
    }
}

fn read_array<const N: usize>(from: &mut impl Read) -> io::Result<[u8; N]> {
    let mut bytes = [0; N];
    from.read_exact(&mut bytes)?;
    Ok(bytes)
}

fn toggle_mask(bytes: &[u8], mask: Option<[u8; 4]>) -> Vec<u8> {
    let mask = mask.unwrap_or_default();
    bytes.iter().zip(mask.iter().cycle()).map(|(byte, mask)| byte ^ mask).collect()
}
