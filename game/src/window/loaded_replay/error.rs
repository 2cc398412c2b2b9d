//! Why a record cannot be loaded.

use std::io::{self, ErrorKind};
use std::path::Path;

use sealbound_net::{BadInput, RecordError};

use crate::locale::Locale;

#[derive(Debug, thiserror::Error)]
pub(crate) enum LoadError {
    #[error(transparent)]
    Unreadable(#[from] io::Error),
    #[error(transparent)]
    Record(#[from] RecordError),
    #[error("the match stopped before its first step")]
    NoStep,
}

impl LoadError {
    pub(crate) fn explain(&self, path: &Path, locale: Locale) -> String {
        let (id, detail) = match self {
            Self::Unreadable(error) if error.kind() == ErrorKind::NotFound => ("missing", None),
            Self::Unreadable(error) => ("unreadable", Some(error.to_string())),
            Self::Record(RecordError::NotARecord) => ("foreign", None),
            Self::Record(RecordError::CutShort) => ("cut-short", None),
            Self::Record(RecordError::Newer { release, .. }) => ("newer", Some(release.clone())),
            Self::Record(RecordError::BadInput(BadInput::TooSlow)) => ("too-slow", None),
            Self::Record(error) => ("damaged", Some(error.to_string())),
            Self::NoStep => ("empty", None),
        };
        let (path, detail) = (path.display().to_string(), detail.unwrap_or_default());
        locale.format(&format!("record-{id}"), &[("path", path.into()), ("detail", detail.into())])
    }
}
