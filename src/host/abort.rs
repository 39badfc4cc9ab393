//! How a handler gives up.

use crate::game::BadMove;
use crate::reply::{ChallengeRefusal, ListRefusal, Refusal, RoleProblem};
use crate::store::StoreError;

/// Why a handler ended without effect.
pub enum Abort {
    Refused(Refusal),
    Ignored,
    Store(StoreError),
}

pub type HandlerResult<T = ()> = Result<T, Abort>;

macro_rules! abort_from {
    ($($cause:ty => $abort:expr;)*) => {$(
        impl From<$cause> for Abort {
            fn from(cause: $cause) -> Self {
                $abort(cause)
            }
        }
    )*};
}

abort_from! {
    StoreError => Abort::Store;
    Refusal => Abort::Refused;
    BadMove => |cause| Abort::Refused(Refusal::Move(cause));
    ChallengeRefusal => |cause| Abort::Refused(Refusal::Challenge(cause));
    ListRefusal => |cause| Abort::Refused(Refusal::List(cause));
    RoleProblem => |cause| Abort::Refused(Refusal::Role(cause));
}

/// Goes on if `allowed`, and otherwise aborts for that reason.
pub fn require(allowed: bool, otherwise: impl Into<Abort>) -> HandlerResult {
    if allowed { Ok(()) } else { Err(otherwise.into()) }
}
