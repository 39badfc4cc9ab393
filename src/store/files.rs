//! Making the files that belong to a SQLite database.

use std::fs::File;
use std::io;
use std::path::Path;

/// Opens a file, and makes it if it is not there. A database holds running games' words, so only
/// its owner may read a new one.
pub fn open_or_create(path: &Path) -> io::Result<File> {
    let (mut options, is_new) = (File::options(), !path.exists());
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    // Windows locks no file that is open only for appending.
    let file = options.read(true).append(true).create(true).open(path)?;
    if is_new {
        give_to_folders_owner(&file, path)?;
    }
    Ok(file)
}

/// When root restores a backup into a service's folder, the service has to be able to write it.
#[cfg(unix)]
fn give_to_folders_owner(file: &File, path: &Path) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, fchown};
    const ROOT: u32 = 0;
    let folder = path.parent().unwrap_or(path).metadata()?;
    if file.metadata()?.uid() == ROOT && folder.uid() != ROOT {
        // A container's root may lack the right, and then runs the bot itself.
        let _ = fchown(file, Some(folder.uid()), Some(folder.gid()));
    }
    Ok(())
}

#[cfg(not(unix))]
fn give_to_folders_owner(_: &File, _: &Path) -> io::Result<()> {
    Ok(())
}
