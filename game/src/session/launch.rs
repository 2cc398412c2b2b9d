//! From what the player asked for to a door and a table that work side by side.

use sealbound_net::link::{Bind, Destination};
use sealbound_rules::Seat;
use tokio::sync::{mpsc, watch};

use super::door::{Door, Need, Role};
use super::duel::{Duel, reunion};
use super::opening::Player;
use super::table::{Table, Wires};
use super::{Admission, Failure, Notifier, Request, Resume, Setup, Start, files};
use crate::profile::{ProfileError, Store};

/// Answers and codes come from a person; more than this at once are dropped.
const DOOR_QUEUE: usize = 32;

pub(super) async fn run(
    setup: Setup,
    start: Start,
    requests: mpsc::UnboundedReceiver<Request>,
    notifier: Notifier,
) -> Result<(), Failure> {
    let mut store = setup.profile.store()?;
    let mut player = Player::new(store.identity()?, &setup);
    let friends = store.friends()?;
    [&setup.record, &setup.hash_log]
        .into_iter()
        .flatten()
        .try_for_each(|path| files::probe(path))?;

    let mut stun_servers = setup.internet.clone();
    let (role, duel) = match start {
        Start::Host { bind, admission } => (Role::Host { bind, admission }, None),
        Start::Join(destination) => {
            let mut matches = setup.profile.matches()?;
            matches.retain(|stored| {
                stored.seat.seat == Seat::Guest
                    && stored.is_resumable()
                    && store.is_free(&stored.seat)
            });
            let unfinished = matches.iter().map(|stored| reunion(&stored.seat, &stored.details));
            let (destination, unfinished) = (Some(destination), unfinished.collect());
            (Role::Guest { destination, port: 0, unfinished }, None)
        }
        Start::Resume(resume) => {
            let duel = restore(&store, &player, &resume)?;
            let stored_servers = duel.details.route.internet.as_ref().map(|servers| {
                servers.iter().filter_map(|server| server.parse::<Destination>().ok()).collect()
            });
            stun_servers = stun_servers.or(stored_servers);
            player.name.clone_from(&duel.details.names[duel.seat().seat]);
            (role_of(&duel, resume), Some(duel))
        }
    };

    let is_settled = duel.as_ref().is_some_and(|duel| duel.details.progress.settled);
    let reunion = duel.as_ref().map(|duel| reunion(duel.seat(), &duel.details));
    let (need, needs) = watch::channel(Need { new_match: duel.is_none(), reunion, linked: false });
    let (arrivals, arrived) = mpsc::channel(1);
    let (to_door, door_requests) = mpsc::channel(DOOR_QUEUE);
    let door = Door {
        player: player.clone(),
        friends: &friends,
        stun_servers,
        patience: setup.patience,
        need: needs,
        arrivals,
        notifier: notifier.clone(),
    };
    let seat = if let Role::Host { .. } = role { Seat::Host } else { Seat::Guest };
    let wires = Wires { requests, notifier, need, arrived, to_door };
    let table = Table::new(setup, seat, player, store, &friends, wires).run(duel);
    // A settled match only shows its result again, which takes no network.
    if is_settled {
        table.await
    } else {
        tokio::join!(biased; table, door.run(role, door_requests)).0
    }
}

/// The latest match that fits and that no other window holds.
fn restore(store: &Store, player: &Player, resume: &Resume) -> Result<Duel, Failure> {
    let id = resume.id.as_ref().map(|id| id.trim().to_ascii_lowercase());
    let mut failure = id.clone().map_or(Failure::NothingToResume, Failure::UnknownMatch);
    let profile = store.profile();
    let matches =
        if id.is_some() { profile.matches() } else { profile.unfinished_matches(u32::MAX) };
    for stored in matches? {
        let fits = id.as_ref().is_none_or(|id| stored.seat.id.starts_with(id));
        if !fits || resume.seat.is_some_and(|seat| seat != stored.seat.seat) {
            continue;
        }
        match Duel::restore(store, player, stored.seat) {
            Err(taken @ Failure::Profile(ProfileError::SeatTaken)) => failure = taken,
            outcome => return outcome,
        }
    }
    Err(failure)
}

fn role_of(duel: &Duel, resume: Resume) -> Role {
    let route = &duel.details.route;
    match duel.seat().seat {
        Seat::Host => Role::Host {
            bind: resume.bind.map_or(route.bind, Bind::Exactly),
            admission: Admission::InviteOnly,
        },
        Seat::Guest => {
            let port = match route.bind {
                Bind::Everywhere(port) => port,
                Bind::Exactly(address) => address.port(),
            };
            Role::Guest { destination: resume.host, port, unfinished: Vec::new() }
        }
    }
}
