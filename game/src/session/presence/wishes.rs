//! What the parts of the game want friends to see, and what that adds up to for each friend.

use std::collections::BTreeMap;

use sealbound_net::PublicKey;
use sealbound_net::link::{Contact, InviteCode, Status, Visibility};

use crate::profile::{Friend, Friends};
use crate::session::InternetPlay;

/// Where the player is to be seen, by whom, and with what.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Wish {
    /// The one friend that it is for, or else all.
    pub(crate) friend: Option<PublicKey>,
    pub(crate) on_local_network: bool,
    /// The relays through which the player is seen too.
    pub(crate) internet: Option<InternetPlay>,
    pub(crate) table: Option<InviteCode>,
    pub(crate) challenge: Option<u32>,
    /// The id of the unfinished match that the challenge is to.
    pub(crate) unfinished: Option<String>,
    /// Unlike the table and the challenge, this shows wherever any wish has the player seen.
    pub(crate) is_playing: bool,
}

#[derive(Clone, Default)]
pub(super) struct Wishes {
    all: BTreeMap<u64, Wish>,
    next_id: u64,
    /// Each friend's latest challenge that was answered, and whether with a yes.
    answers: BTreeMap<PublicKey, (u32, bool)>,
}

impl Wishes {
    pub(super) fn add(&mut self, wish: Wish) -> u64 {
        self.next_id += 1;
        self.all.insert(self.next_id, wish);
        self.next_id
    }

    /// Returns whether it changed.
    pub(super) fn replace(&mut self, id: u64, wish: Wish) -> bool {
        self.all.insert(id, wish.clone()) != Some(wish)
    }

    pub(super) fn remove(&mut self, id: u64) {
        self.all.remove(&id);
    }

    pub(super) fn answer(&mut self, friend: PublicKey, status: &Status, is_accepted: bool) {
        self.answers.extend(status.challenge.map(|number| (friend, (number, is_accepted))));
    }

    /// Two challenges of which one brings a table answer each other. One to an unfinished match is
    /// not for a player who is in a match, most likely that one.
    pub(super) fn is_unanswered(&self, friend: PublicKey, status: &Status) -> bool {
        let is_met_by = |wish: &Wish| {
            if status.unfinished.is_some() {
                return wish.is_playing;
            }
            wish.friend == Some(friend)
                && wish.challenge.is_some()
                && wish.table.is_some() != status.table.is_some()
        };
        let answered = self.answers.get(&friend).map(|&(number, _)| number);
        status.challenge.is_some()
            && status.challenge != answered
            && !self.all.values().any(is_met_by)
    }

    /// Those whom a wish names come first, so that a long list of friends cannot crowd them out.
    pub(super) fn visibilities(&self, friends: &Friends) -> Vec<(PublicKey, Visibility)> {
        let mut all: Vec<_> = friends.0.iter().map(|it| (it.key, self.visibility(it))).collect();
        all.retain(|(_, it)| it.on_local_network.is_some() || it.through_relays.is_some());
        all.sort_by_key(|(key, _)| self.all.values().all(|wish| wish.friend != Some(*key)));
        all
    }

    fn visibility(&self, friend: &Friend) -> Visibility {
        let mut plain = Status::default();
        plain.is_playing = self.all.values().any(|wish| wish.is_playing);
        plain.declined = self.answers.get(&friend.key).filter(|it| !it.1).map(|it| it.0);
        let add = |status: &mut Option<Status>, wish: &Wish| {
            let status = status.get_or_insert_with(|| plain.clone());
            status.table = wish.table.clone().or(status.table.take());
            if wish.challenge.is_some() {
                (status.challenge, status.unfinished) = (wish.challenge, wish.unfinished.clone());
            }
        };

        let mut visibility = Visibility::default();
        visibility.contact.clone_from(&friend.contact);
        for wish in self.all.values().filter(|wish| wish.friend.is_none_or(|key| key == friend.key))
        {
            if wish.on_local_network {
                add(&mut visibility.on_local_network, wish);
            }
            let Some(internet) = &wish.internet else { continue };
            let theirs = friend.contact.as_ref().and_then(Contact::relay);
            let theirs = theirs.filter(|relay| internet.allows(relay)).cloned();
            for relay in internet.relays().into_iter().chain(theirs) {
                add(&mut visibility.through_relays, wish);
                if !visibility.relays.contains(&relay) {
                    visibility.relays.push(relay);
                }
            }
        }
        visibility
    }
}

#[cfg(test)]
mod tests {
    use sealbound_net::link::Invite;

    use super::*;

    const ANN: PublicKey = PublicKey([1; 32]);
    const BO: PublicKey = PublicKey([2; 32]);

    fn visibilities(wishes: &Wishes) -> Vec<(PublicKey, Visibility)> {
        let friend = |key| Friend { key, own_name: String::new(), nickname: None, contact: None };
        wishes.visibilities(&Friends(vec![friend(ANN), friend(BO)]))
    }

    fn table() -> Option<InviteCode> {
        let addresses = vec![([192, 168, 1, 2], 7777).into()];
        Some(InviteCode::new(Invite { addresses, key: ANN.into(), token: None }, None))
    }

    fn challenge(number: u32, table: Option<InviteCode>) -> Status {
        let mut status = Status::default();
        (status.challenge, status.table) = (Some(number), table);
        status
    }

    #[test]
    fn a_wish_for_one_friend_shows_the_others_nothing() {
        let mut wishes = Wishes::default();
        wishes.add(Wish { is_playing: true, ..Wish::default() });
        assert_eq!(visibilities(&wishes), []);

        wishes.add(Wish { on_local_network: true, ..Wish::default() });
        let internet = Some(InternetPlay::usual(&Default::default()));
        let id = wishes.add(Wish { friend: Some(BO), internet, table: table(), ..Wish::default() });
        let [(BO, bo), (ANN, ann)] = &visibilities(&wishes)[..] else { panic!("Bo comes first") };
        assert_eq!((&ann.through_relays, ann.relays.len()), (&None, 0));
        assert!(ann.on_local_network.as_ref().unwrap().is_playing);
        assert_eq!(bo.through_relays.as_ref().unwrap().table, table());
        assert_eq!(bo.on_local_network, ann.on_local_network);

        wishes.remove(id);
        assert!(visibilities(&wishes).iter().all(|(_, it)| it.relays.is_empty()));
    }

    #[test]
    fn a_challenge_is_asked_once_and_not_if_our_own_meets_it() {
        let mut wishes = Wishes::default();
        wishes.add(Wish { on_local_network: true, ..Wish::default() });
        wishes.answer(ANN, &challenge(1, None), false);
        assert_eq!([1, 2].map(|it| wishes.is_unanswered(ANN, &challenge(it, None))), [false, true]);
        let declined = |(_, it): (_, Visibility)| it.on_local_network.unwrap().declined;
        assert_eq!(
            Vec::from_iter(visibilities(&wishes).into_iter().map(declined)),
            [Some(1), None]
        );

        wishes.add(Wish { friend: Some(BO), challenge: Some(9), ..Wish::default() });
        assert_eq!(
            [table(), None].map(|it| wishes.is_unanswered(BO, &challenge(3, it))),
            [false, true]
        );
    }
}
