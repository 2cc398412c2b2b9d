//! Takes a file as the picture of the card that is being edited.

use std::path::Path;

use super::library_error_text::explain_library;
use crate::art;
use crate::window::app_state::AppState;

/// Copies the file into the profile if it can be drawn, or else says why not.
pub(crate) fn import_picture(path: &Path, app: &mut AppState) -> Result<(), String> {
    art::check_picture(path).map_err(|error| {
        let details =
            [("path", path.display().to_string().into()), ("detail", error.to_string().into())];
        app.locale.format("picker-no-picture", &details)
    })?;
    let name =
        app.library.add_picture(path).map_err(|error| explain_library(&error, app.locale))?;
    app.imported_picture = Some(name);
    Ok(())
}
