//! The load test.

pub fn run(_: u32, _: u32, _: bool) -> anyhow::Result<()> {
    anyhow::bail!("the load test is not built yet")
}
