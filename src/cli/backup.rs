//! `hangman export` and `hangman import`.

use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Read, Write};
use std::path::{self, Path};

use anyhow::{Context, ensure};
use tempfile::NamedTempFile;

use super::{environment, tell};
use crate::store::backup;

const PROGRESS_EVERY: u64 = 1_000;

/// The file appears only once it is whole, and only its owner can read it.
pub async fn export(path: &Path) -> anyhow::Result<()> {
    let database = environment::database()?;
    let written = async {
        ensure!(may_replace(path), "it exists and is not an earlier export; choose another name");
        let path = path::absolute(path)?;
        let mut file = BufWriter::new(NamedTempFile::new_in(path.parent().unwrap_or(&path))?);
        let rows = backup::export(&database, &mut file, progress).await?;
        let file = file.into_inner().map_err(io::IntoInnerError::into_error)?;
        file.as_file().sync_all()?;
        file.persist(path)?;
        Ok(rows)
    };
    let rows = written.await.with_context(|| format!("cannot export to {}", path.display()))?;
    tell(format_args!("Exported {rows} rows from {database} to {}.", path.display()));
    Ok(())
}

pub async fn import(path: &Path) -> anyhow::Result<()> {
    let database = environment::database()?;
    let file = File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
    let rows = backup::import(&database, file, progress).await;
    let rows = rows.with_context(|| format!("nothing was imported from {}", path.display()))?;
    tell(format_args!("Imported {rows} rows from {} into {database}.", path.display()));
    Ok(())
}

/// A slip of the hand must not overwrite the database, or anything else that is not a backup.
fn may_replace(path: &Path) -> bool {
    let mut start = Vec::new();
    let read = |file: File| file.take(backup::OPENING.len() as u64).read_to_end(&mut start);
    !path.exists()
        || (path.is_file()
            && File::open(path).and_then(read).is_ok()
            && backup::OPENING.as_bytes().starts_with(&start))
}

fn progress(rows: u64) {
    if rows.is_multiple_of(PROGRESS_EVERY) && io::stderr().is_terminal() {
        let _ = write!(io::stderr(), "{rows} rows\r");
    }
}
