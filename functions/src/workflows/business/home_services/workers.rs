//! Vetting workers, and finding the one who is calling.

use nightdesk_domain::accounts::review::Verdict;
use nightdesk_domain::home_services::{Worker, WorkerApplication};
use nightdesk_domain::messaging::notice::Notice;

use crate::prelude::*;
use crate::workflows::messaging::inbox;

pub async fn calling(tx: &Tx, call: &Call) -> Result<Worker> {
    let worker = tx.peek(items::worker(call.user_id()?)).await?;
    Ok(worker.ok_or_else(|| {
        Reason::NotAllowed.saying(phrase!("Only a vetted worker can do this.", "仅限已审核的服务人员。"))
    })?)
}

/// Forgets the position of a worker who has fallen silent, or gives the time to look again.
pub async fn watch(tx: Tx, worker_id: &Id) -> Result<Option<Timestamp>> {
    let worker = tx.get(items::worker(worker_id)).await?;
    let Some(worker) = worker.filter(|worker| worker.position.is_some()) else { return Ok(None) };
    if let Some(until) = worker.online_until(tx.now()) {
        return Ok(Some(until));
    }
    if worker.is_vetted() {
        inbox::notify(&tx, worker_id, Notice::WentOffline).await?;
    }
    tx.put(&Worker { position: None, ..worker })?;
    Ok(None)
}

/// Writes an application, and copies its approved skills onto the worker, so that a grab reads one item.
pub async fn save_application(tx: &Tx, application: &WorkerApplication) -> Result<()> {
    tx.put(application)?;
    let worker_id = &application.worker_id;
    let is_approved = application.review.is_approved();
    let known = tx.peek(items::worker(worker_id)).await?;
    let Some(mut worker) = known.or(is_approved.then(|| Worker::new(worker_id, tx.now()))) else {
        return Ok(());
    };
    worker.skills.remove(&application.merchant_id);
    worker.skills.extend(is_approved.then(|| (application.merchant_id.clone(), application.skills.clone())));
    tx.put(&worker)
}

pub async fn dismiss(tx: &Tx, worker_id: &Id, merchant_id: &Id) -> Result<()> {
    let Some(mut application) = tx.get(items::application(worker_id, merchant_id)).await? else {
        return Ok(());
    };
    application.review.verdict = Verdict::Rejected;
    save_application(tx, &application).await
}

pub async fn check_skills(tx: &Tx, skills: &[Id]) -> Result<()> {
    nightdesk_domain::refusal::within("number of skills", skills.len(), 1..=30)?;
    skills.iter().for_each(|skill| tx.prefetch(items::category(skill)));
    for skill in skills {
        super::job_orders::category(tx, skill).await?;
    }
    Ok(())
}
