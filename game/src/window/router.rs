//! Builds the screen that a [`Route`] names. Only this file knows every screen.

use sealbound_rules::SetupError;

use super::app_state::AppState;
use super::loaded_replay::LoadedReplay;
use super::route::{self, Route};
use super::screen::Screen;
use super::screens::card_editor::CardEditor;
use super::screens::collection::Collection;
use super::screens::deck_choice::DeckChoice;
use super::screens::deck_import::DeckImport;
use super::screens::deck_win_rates::DeckWinRates;
use super::screens::doctor::Doctor;
use super::screens::file_browser::FileBrowser;
use super::screens::friends::Friends;
use super::screens::glossary::Glossary;
use super::screens::history::History;
use super::screens::host_terms::{HostTerms, Purpose};
use super::screens::join::Join;
use super::screens::learn::Learn;
use super::screens::lobby::Lobby;
use super::screens::menu::Menu;
use super::screens::name_prompt::NamePrompt;
use super::screens::online_result::OnlineResult;
use super::screens::practice_result::PracticeResult;
use super::screens::room::RoomScreen;
use super::screens::run::RunScreen;
use super::screens::settings::Settings;
use super::screens::unfinished_matches::UnfinishedMatches;
use super::screens::{practice, puzzle, replay_viewer, tutorial};
use super::table::{OnlineScreen, Table};
use crate::session::SessionError;

pub(super) fn open(route: Route, app: &AppState) -> Box<dyn Screen> {
    match route {
        Route::Menu => Box::new(Menu::default()),
        Route::Settings => Box::new(Settings::default()),
        Route::Doctor => Box::new(Doctor::start(app)),

        Route::NamePrompt(next) => Box::new(NamePrompt::new(*next)),
        Route::HostTerms => Box::new(HostTerms::new(Purpose::Match)),
        Route::ChallengeTerms => Box::new(HostTerms::new(Purpose::Challenges)),
        Route::RoomTerms => Box::new(HostTerms::new(Purpose::Room)),
        Route::Friends => Box::new(Friends::default()),
        Route::Join => Box::new(Join::default()),
        Route::JoinByLink(invite) => Box::new(Join::by_link(invite, app.locale)),
        Route::UnfinishedMatches(matches) => Box::new(UnfinishedMatches::new(matches)),
        Route::Lobby { start, internet } => Box::new(Lobby::start(app, start, internet)),
        Route::LobbyWithSetup { start, setup } => Box::new(Lobby::with(app, *setup, start)),
        Route::SessionFailed(failure) => Box::new(Lobby::failed(failure)),
        Route::OnlineMatch { session, start } => Box::new(OnlineScreen::new(session, *start)),
        Route::OnlineResult { session, lost, start, ending, summary, chat } => Box::new(
            OnlineResult::new(app, (session, lost), (*start, *ending), summary.map(|it| *it), chat),
        ),

        Route::Room { start, setup } => Box::new(RoomScreen::new(app, *setup, start)),
        Route::Watch(setup) => Box::new(replay_viewer::WatchScreen::new(app, *setup)),

        Route::PracticeSetup(options) => Box::new(DeckChoice::new(app, Some(options))),
        Route::Practice(options) => practice::open(options, app).unwrap_or_else(setup_failed),
        Route::PracticeWithDecks(decks, options) => {
            practice::table(&decks, options, app).unwrap_or_else(setup_failed)
        }
        Route::PracticeFrom { dealer, seat, bot } => {
            Box::new(Table::practice_from(app, *dealer, seat, bot))
        }
        Route::PracticeResult(result) => Box::new(PracticeResult::new(*result)),
        Route::SavedRun => Box::new(RunScreen::open(app)),
        Route::Run(run) => Box::new(RunScreen::at(*run, app)),
        Route::RunGame(run, game) => Box::new(Table::solo(app, *game, route::Purpose::Run(*run))),

        Route::DeckChoice => Box::new(DeckChoice::new(app, None)),
        Route::DeckImport => Box::new(DeckImport::default()),
        Route::DeckWinRates(deck) => Box::new(DeckWinRates::start(&app.library, &deck)),
        Route::Collection => Box::new(Collection::default()),
        Route::CardEditor { card, class } => Box::new(CardEditor::open(app, card, class)),

        Route::Learn => Box::new(Learn::default()),
        Route::Tutorial => Box::new(tutorial::table(app)),
        Route::Puzzle(chosen) => Box::new(puzzle::table(chosen, app)),
        Route::Glossary => Box::new(Glossary),

        Route::History => Box::new(History::new(app)),
        Route::ReplayViewer(replay) => Box::new(replay_viewer::table(*replay, app)),
        Route::RecordFile(path) => match LoadedReplay::open(&path) {
            Ok(replay) => Box::new(replay_viewer::table(replay, app)),
            Err(error) => Box::new(FileBrowser::after_failure(error.explain(&path, app.locale))),
        },
        Route::OpenRecord => Box::new(FileBrowser::open()),
        Route::ChoosePicture => Box::new(FileBrowser::choose_picture()),
        Route::ExportRecord(record) => Box::new(FileBrowser::export(&record)),
        Route::ExportFile { name, bytes } => Box::new(FileBrowser::export_file(name, bytes)),
    }
}

fn setup_failed(error: SetupError) -> Box<dyn Screen> {
    Box::new(Lobby::failed(SessionError::Setup(error)))
}
