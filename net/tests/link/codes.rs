//! Invites, reply codes and addresses, as players type and paste them.

use std::net::{IpAddr, SocketAddr};

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sealbound_net::PublicKey;
use sealbound_net::link::{
    CodeError, Destination, DestinationError, EntryToken, Invite, InviteCode, MAX_CODE_BYTES,
    ReplyCode,
};

fn invite(addresses: &[&str]) -> Invite {
    Invite {
        addresses: addresses.iter().flat_map(|address| address.parse()).collect(),
        key: PublicKey([7; 32]).into(),
        token: serde_json::from_str("[1, 2, 3, 4, 5]").ok(),
    }
}

fn read(text: &str) -> Result<Destination, DestinationError> {
    text.parse()
}

#[test]
fn addresses_are_read_as_typed() {
    for (typed, meant) in [
        (" 127.0.0.1:7777 ", "127.0.0.1:7777"),
        ("\u{feff}127.0.0.1:9\r\n", "127.0.0.1:9"),
        ("127.0.0.1", "127.0.0.1:7777"),
        ("127.0.0.1 : 9", "127.0.0.1:9"),
        ("127。0。0。1：9", "127.0.0.1:9"),
        ("[::1]:9", "[::1]:9"),
        ("[::1]", "[::1]:7777"),
        ("::1", "[::1]:7777"),
        ("[fe80::1%3]:9", "[fe80::1%3]:9"),
        ("fe80::1%3", "[fe80::1%3]:7777"),
        ("[fe80::1%3]", "[fe80::1%3]:7777"),
        ("fe80::1%elsewhere0", "[fe80::1]:7777"),
        ("[fe80::1%elsewhere0]:9", "[fe80::1]:9"),
        ("Localhost", "localhost:7777"),
        ("den.example:9", "den.example:9"),
        ("seal-pc", "seal-pc:7777"),
        ("seal-of-approval.example", "seal-of-approval.example:7777"),
    ] {
        assert_eq!(read(typed).unwrap().to_string(), meant, "{typed:?}");
    }
}

#[test]
fn what_is_no_address_says_why() {
    use DestinationError::{Empty, Port, Unreadable};
    for (typed, error) in [
        (" \n", Empty),
        ("127.0.0.1:0", Port),
        ("127.0.0.1:77777", Port),
        ("den.example:", Port),
        ("[fe80::1%eth0]:0", Port),
        ("fe80::1%", Unreadable),
        ("192.168.1.20%eth0", Unreadable),
        ("192.168.1", Unreadable),
        ("192.168.1.300:7777", Unreadable),
        ("http://den.example", Unreadable),
        ("two words", Unreadable),
    ] {
        assert_eq!(read(typed), Err(error), "{typed:?}");
    }
}

#[test]
fn an_invite_carries_its_relay_wherever_it_is_pasted() {
    let longest = format!("https://relay.example/{}/", "x".repeat(177));
    for url in ["http://[::1]:3340/", &longest] {
        let relay = serde_json::json!({ "url": url, "key": vec![9; 32] });
        let relay = Some(serde_json::from_value(relay).unwrap());
        let code = InviteCode::new(invite(&["[2001:db8::1]:9"; 16]), relay);
        for pasted in pasted_forms(&code.to_string()).into_iter().chain([code.link()]) {
            assert_eq!(read(&pasted).unwrap().invite_code().as_ref(), Some(&code), "{pasted}");
        }
        assert_eq!(code.to_string().parse(), Ok(code.invite));
    }
}

#[test]
fn the_local_part_of_an_invite_has_no_public_address() {
    let code = InviteCode::new(invite(&["198.51.100.7:7777", "192.168.1.20:7777"]), None);
    assert!(code.leads_to_internet());
    assert_eq!(code.local_part(), invite(&["192.168.1.20:7777"]));
    assert!(!InviteCode::new(code.local_part(), None).leads_to_internet());
}

#[test]
fn the_invite_format_is_fixed_and_short() {
    let text = invite(&["192.0.2.1:7777"]).to_string();
    assert_eq!(text, "seal-ah3qulagwtykaw73dcq3qgqite4acaicamcakagaaabacwhf2a");
}

#[test]
fn the_format_of_an_invite_with_a_relay_is_fixed() {
    let relay = serde_json::json!({ "url": "https://relay.example/", "key": vec![9; 32] });
    let code = InviteCode::new(invite(&["192.0.2.1:7777"]), serde_json::from_value(relay).ok());
    assert_eq!(
        code.to_string(),
        "seal-al3qulagwtykaw73dcq3qgqite4acaicamcakcijbeeqscijbeeqscijbeeqscijbeeqscijbeeqscijbeeqscij\
         czuhi5dqom5c6l3smvwgc6jomv4gc3lqnrss6agaaabacd6tgy"
    );
}

#[test]
fn an_invite_survives_letter_case_wrapping_and_quotes() {
    let invite = invite(&["192.0.2.1:7777", "[2001:db8::1]:7777", "198.51.100.2:40000"]);
    let text = invite.to_string();
    let wrapped = format!("{}\r\n  {}", &text[..30], &text[30..]);
    for pasted in [text.to_uppercase(), wrapped, format!("\u{feff} `{text}`.\n")] {
        assert_eq!(read(&pasted), Ok(Destination::Invite(invite.clone())), "{pasted:?}");
    }
}

/// Ways in which `code` arrives.
fn pasted_forms(code: &str) -> Vec<String> {
    let (head, tail) = code.split_at(20);
    let between_letters = |filler: &str| code.split("").collect::<Vec<_>>().join(filler);
    let mail = "A seal-breaking deck, as I said.\r\n".repeat(900);
    vec![
        format!("Join me at {code} when you can"),
        format!("Invite:{code}"),
        format!("$ sealbound join {code} --internet"),
        format!("**{code}**"),
        format!("_{code}_"),
        format!("```text\n{code}\n```"),
        format!("({code}), [{code}]"),
        format!("[{head}…](sealbound://join/{code})"),
        format!("{code}.See you"),
        format!("{code}\n-- \nAnn\nSent from my phone"),
        format!("Reply-To: ann@den.example\n\n> > {head}\r\n> > {tail}\r\n> Bye"),
        format!("{head}=\r\n{tail}"),
        format!("{head}-\n{tail}"),
        format!("sealbound://{code}"),
        format!("SEALBOUND://JOIN/{}/", code.to_uppercase()),
        format!("邀请码是{code}快来吧。"),
        format!("【{}】", code.replace('-', "\u{2011}")),
        format!("{mail}{code}\n{mail}"),
        between_letters("\u{200b}"),
        between_letters("\u{ad}\u{2060}\u{200e}"),
    ]
}

#[test]
fn a_code_is_found_anywhere_in_a_text() {
    let invite = invite(&["192.0.2.1:7777", "[2001:db8::1]:7777"]);
    let glued = format!("here{invite}thanks");
    for pasted in pasted_forms(&invite.to_string())
        .into_iter()
        .chain([glued, InviteCode::new(invite.clone(), None).link()])
    {
        assert_eq!(read(&pasted), Ok(Destination::Invite(invite.clone())), "{pasted:.200}");
    }
    let reply = ReplyCode { addresses: invite.addresses };
    for pasted in pasted_forms(&reply.to_string()) {
        assert_eq!(pasted.parse(), Ok(reply.clone()), "{pasted:.200}");
    }
}

#[test]
fn a_mistyped_invite_in_a_text_is_never_a_host_name() {
    let text = invite(&["192.0.2.1:7777"]).to_string();
    for wrong in ["b", ".", "-", ""] {
        for pasted in pasted_forms(&format!("{}{wrong}{}", &text[..30], &text[31..])) {
            assert_eq!(read(&pasted), Err(CodeError::Mistyped.into()), "{pasted:.200}");
        }
    }
}

#[test]
fn two_different_invites_are_ambiguous() {
    let [old, new] = ["192.0.2.1:7777", "192.0.2.2:7777"].map(|address| invite(&[address]));
    for pasted in [format!("{new}\n> {old}"), format!("{old}{new}{old}")] {
        assert_eq!(read(&pasted), Err(CodeError::Ambiguous.into()));
    }
}

#[test]
fn an_answer_that_quotes_the_invite_gives_its_reply_code() {
    let invite = invite(&["192.0.2.1:7777"]);
    let reply = ReplyCode { addresses: invite.addresses.clone() };
    let answer = |code: &str| format!("{code}\n\nAnn wrote:\n> {invite}").parse::<ReplyCode>();
    assert_eq!(answer(&reply.to_string()[..18]), Err(CodeError::Mistyped));
    assert_eq!(answer(&reply.to_string()), Ok(reply));
}

#[test]
fn every_typo_of_one_character_is_called_mistyped() {
    let text = invite(&["192.0.2.1:7777"]).to_string();
    let mistyped = Err(DestinationError::Invite(CodeError::Mistyped));
    for (index, right) in text.char_indices() {
        let (before, after) = (&text[..index], &text[index + 1..]);
        assert_eq!(read(&format!("{before}{after}")), mistyped);
        for wrong in (' '..='~').chain(['好']).filter(|wrong| !wrong.eq_ignore_ascii_case(&right))
        {
            let typed = format!("{before}{wrong}{after}");
            assert_eq!(read(&typed), mistyped, "{typed}");
        }
    }
    for length in 16..text.len() {
        assert_eq!(read(&text[..length]), mistyped);
    }
}

#[test]
fn the_two_codes_are_told_apart() {
    let invite = invite(&["192.0.2.1:7777"]);
    let reply = ReplyCode { addresses: invite.addresses.clone() };
    assert_eq!(read(&reply.to_string()), Err(CodeError::ReplyForInvite.into()));
    assert_eq!(invite.to_string().parse::<ReplyCode>(), Err(CodeError::InviteForReply));
}

#[test]
fn debug_text_leaves_out_the_entry_token() {
    let with_token = invite(&["192.0.2.1:7777"]);
    let with_another = Invite { token: Some(EntryToken::random()), ..with_token.clone() };
    let [one, other] = [with_token, with_another].map(Destination::Invite);
    assert_eq!(format!("{one:?}"), format!("{other:?}"));
}

#[test]
fn a_text_past_the_limit_is_refused() {
    assert_eq!(read(&"a".repeat(MAX_CODE_BYTES + 1)), Err(CodeError::TooLong.into()));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), ..Default::default() })]

    #[test]
    fn codes_come_back_as_written(
        addresses in vec(any::<(IpAddr, u16)>().prop_map(SocketAddr::from), 1..=16),
        key: [u8; 32],
        has_token: bool,
    ) {
        let reply = ReplyCode { addresses: addresses.clone() };
        prop_assert_eq!(reply.to_string().parse(), Ok(reply));
        let token = has_token.then(EntryToken::random);
        let invite = Invite { addresses, key: PublicKey(key).into(), token };
        prop_assert!(invite.to_string().len() < 540);
        prop_assert_eq!(invite.to_string().parse(), Ok(invite));
    }

    #[test]
    fn whatever_is_read_can_be_written_and_read_again(text in "(seal-|\\[|)[ -~好]{0,60}") {
        if let Ok(destination) = read(&text) {
            prop_assert_eq!(read(&destination.to_string()), Ok(destination));
        }
    }
}
