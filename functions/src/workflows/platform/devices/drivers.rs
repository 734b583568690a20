//! Reaching a device through its driver.

use nightdesk_domain::devices::Device;
use nightdesk_gateways::devices::{self, DeviceDriver};

use super::vendor_accounts;
use crate::prelude::*;

/// The inner error is the device's or its vendor's, and the outer one is ours. Call this outside any commit, since
/// a commit can be retried.
pub async fn drive<T, F: Future<Output = devices::Result<T>>>(
    app: &App,
    device: &Device,
    act: impl FnOnce(Box<dyn DeviceDriver>) -> F,
) -> Result<devices::Result<T>> {
    let drivers = app.devices()?;
    let run = |session| async move { act(drivers.of(device, session)?).await };
    let outcome = match device.capabilities().needs_account {
        true => {
            vendor_accounts::with_session(
                app,
                &device.merchant_id,
                device.driver(),
                Some(&device.device_id),
                |session| run(Some(session)),
            )
            .await?
        }
        false => run(None).await,
    };
    if let Err(cause) = &outcome {
        tracing::warn!(%cause, device_id = %device.device_id, driver = %device.driver(), "a device request failed");
    }
    Ok(outcome)
}
