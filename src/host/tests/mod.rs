//! The host on a clock that the test turns, for all that takes hours or days to happen.

mod announcements;
mod autoplay;
mod bans;
mod calendar;
mod challenges;
mod daily;
mod delivery;
mod duels;
mod expiry;
mod fairness;
mod forgetting;
mod game_night;
mod groups;
mod panics;
mod practice;
mod purge;
mod support;

/// Declares one scenario as two tests: `NAME::sqlite`, and `NAME::postgres`, which is ignored
/// unless asked for because it needs the server that `TEST_POSTGRES_URL` names.
macro_rules! scenario {
    ($name:ident, $script:expr $(,)?) => {
        async fn $name(test: $crate::host::tests::support::TestHost) {
            test.perform($script).await;
        }

        mod $name {
            use $crate::host::tests::support::TestHost;

            #[tokio::test]
            async fn sqlite() {
                super::$name(TestHost::on_sqlite().await).await;
            }

            #[tokio::test]
            #[ignore = "needs a PostgreSQL server in TEST_POSTGRES_URL"]
            async fn postgres() {
                super::$name(TestHost::on_postgres().await).await;
            }
        }
    };
}
use scenario;
