//! Reads the JSON of a profile's file that names the version of its format.

use std::path::Path;

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::ProfileError;

/// `json` comes from `path`. With a `version` above `latest` it is newer, whatever else it holds.
pub(crate) fn parse_versioned<T: DeserializeOwned>(
    json: &[u8],
    latest: u64,
    path: &Path,
) -> Result<T, ProfileError> {
    let damaged = || ProfileError::Damaged(path.to_owned());
    let value: Value = serde_json::from_slice(json).map_err(|_| damaged())?;
    if value["version"].as_u64() > Some(latest) {
        return Err(ProfileError::Newer(path.to_owned()));
    }
    serde_json::from_value(value).map_err(|_| damaged())
}
