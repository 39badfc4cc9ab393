//! Downloads an attached file. serenity's own download has no size cap and no time-out.

use reqwest::Url;
use serenity::all::Attachment;

use crate::discord::rest::{Failure, Rest};
use crate::reply::ListRefusal;
use crate::words::import::{MAX_FILE_BYTES, Unreadable};

const HOSTS: [&str; 2] = ["cdn.discordapp.com", "media.discordapp.net"];
const TOO_BIG: ListRefusal = ListRefusal::Unreadable(Unreadable::TooBig);

pub struct Upload {
    url: String,
    size: usize,
}

impl From<&Attachment> for Upload {
    fn from(attachment: &Attachment) -> Self {
        Self { url: attachment.url.clone(), size: attachment.size as usize }
    }
}

impl Upload {
    /// The client follows no redirect, and gives up on a slow answer.
    pub async fn download(&self, rest: &Rest) -> Result<Vec<u8>, ListRefusal> {
        if self.size > MAX_FILE_BYTES {
            return Err(TOO_BIG);
        }
        let url = Url::parse(&self.url).ok().filter(is_discords).ok_or(ListRefusal::Download)?;
        let mut response = rest.client.get(url).send().await.map_err(failed)?;
        if !response.status().is_success() {
            return Err(ListRefusal::Download);
        }
        let mut bytes = Vec::with_capacity(self.size);
        while let Some(chunk) = response.chunk().await.map_err(failed)? {
            if bytes.len() + chunk.len() > MAX_FILE_BYTES {
                return Err(TOO_BIG);
            }
            bytes.extend_from_slice(&chunk);
        }
        Ok(bytes)
    }
}

fn is_discords(url: &Url) -> bool {
    url.scheme() == "https"
        && url.port().is_none()
        && url.host_str().is_some_and(|host| HOSTS.contains(&host))
}

fn failed(error: reqwest::Error) -> ListRefusal {
    tracing::warn!("an attachment was not downloaded: {}", Failure::from(error));
    ListRefusal::Download
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_allowed(address: &str) -> bool {
        Url::parse(address).is_ok_and(|url| is_discords(&url))
    }

    #[test]
    fn discords_attachment_hosts_are_allowed() {
        for address in [
            "https://cdn.discordapp.com/attachments/1/2/zoo.txt?ex=0&hm=abc",
            "https://CDN.discordapp.com:443/ephemeral-attachments/1/2/zoo.csv",
            "https://media.discordapp.net/attachments/1/2/zoo.txt",
        ] {
            assert!(is_allowed(address), "{address}");
        }
    }

    #[test]
    fn other_hosts_schemes_and_ports_are_not() {
        for address in [
            "http://cdn.discordapp.com/zoo.txt",
            "https://cdn.discordapp.com:8443/zoo.txt",
            "https://cdn.discordapp.com.example.invalid/zoo.txt",
            "https://cdn.discordapp.com@example.invalid/zoo.txt",
            "https://example.invalid/cdn.discordapp.com/zoo.txt",
            "https://notcdn.discordapp.com/zoo.txt",
            "https://192.0.2.1/zoo.txt",
            "file:///zoo.txt",
            "zoo.txt",
        ] {
            assert!(!is_allowed(address), "{address}");
        }
    }
}
