//! Just enough of `multipart/form-data` to read a message with files.

use axum::body::Bytes;

use super::File;

/// Splits a form into its `payload_json` and its files.
pub fn split(form: &[u8], boundary: &str) -> (Bytes, Vec<File>) {
    let delimiter = format!("\r\n--{boundary}");
    let (mut payload, mut files) = (Bytes::new(), Vec::new());
    let mut rest = form;
    while let Some((part, after)) = cut(rest, delimiter.as_bytes()) {
        rest = after;
        let Some((head, content)) = cut(part, b"\r\n\r\n") else {
            continue;
        };
        let head = String::from_utf8_lossy(head);
        if let Some(name) = parameter(&head, "filename") {
            files.push(File::new(name, content));
        } else if parameter(&head, "name") == Some("payload_json") {
            payload = Bytes::copy_from_slice(content);
        }
    }
    (payload, files)
}

/// What comes before and after the first `separator`.
fn cut<'a>(bytes: &'a [u8], separator: &[u8]) -> Option<(&'a [u8], &'a [u8])> {
    let mut windows = bytes.windows(separator.len());
    let at = windows.position(|window| window == separator)?;
    Some((&bytes[..at], &bytes[at + separator.len()..]))
}

fn parameter<'a>(head: &'a str, name: &str) -> Option<&'a str> {
    let (_, rest) = head.split_once(&format!("; {name}=\""))?;
    rest.split('"').next()
}
