//! Opening a job, for now or in a slot.

use std::collections::BTreeMap;

use nightdesk_domain::home_services::{Answer, Category, Job, JobContext, JobDetails};
use nightdesk_domain::registry::AnyOrder;

use super::jobs;
use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::accounts::personal_data;
use crate::workflows::orders;

/// What a customer says of any job.
pub struct JobRequest {
    pub address_id: Option<Id>,
    pub pickup_address_id: Option<Id>,
    pub answers: BTreeMap<Id, Answer>,
    pub note: Option<Note>,
}

pub async fn category(tx: &Tx, category_id: &Id) -> Result<Category> {
    let shipped = || Category::shipped().into_iter().find(|category| category.category_id == *category_id);
    Ok(tx
        .peek(items::category(category_id))
        .await?
        .or_else(shipped)
        .ok_or_else(|| Refusal::not_found("category"))?)
}

pub async fn categories(app: &App) -> Result<Vec<Category>> {
    let stored = app.store.all(&items::categories(), Span::default()).await?;
    let by_id: BTreeMap<_, _> = Category::shipped()
        .into_iter()
        .chain(stored)
        .map(|category| (category.category_id.clone(), category))
        .collect();
    Ok(by_id.into_values().collect())
}

/// The addresses are copied, so that a later edit of the address book does not move the job.
pub async fn details(tx: &Tx, customer_id: &Id, request: JobRequest) -> Result<JobDetails> {
    let order_id = tx.new_id();
    tx.prefetch(items::customer_account(customer_id));
    let book = personal_data::address_book(tx, customer_id).await?;
    Ok(JobDetails {
        customer_id: customer_id.clone(),
        order_id,
        address: book.find(request.address_id.as_ref())?.clone(),
        pickup: request.pickup_address_id.map(|id| book.find(Some(&id)).cloned()).transpose()?,
        answers: request.answers,
        note: request.note,
    })
}

/// The unpaid job that this one repeats, if it does.
pub async fn repeated(
    tx: &Tx,
    job: &Job,
    details: &JobDetails,
    slot: Option<(&Id, Interval)>,
) -> Result<Option<OrderView>> {
    let is_same =
        |earlier: &AnyOrder| matches!(earlier, AnyOrder::Job(earlier) if earlier.has_same_terms(job, slot));
    for earlier in orders::repeated(tx, &details.customer_id, is_same).await? {
        let order_id = &earlier.order().order_id;
        let same_details = JobDetails { order_id: order_id.clone(), ..details.clone() };
        if tx.peek(items::details(&details.customer_id, order_id)).await? == Some(same_details) {
            return Ok(Some(OrderView::of(&earlier, tx.now())));
        }
    }
    Ok(None)
}

/// Opens a job that is wanted now, unless it repeats one that is unpaid.
pub async fn open_for_now(tx: &Tx, job: &Job, details: &JobDetails) -> Result<OrderView> {
    match repeated(tx, job, details, None).await? {
        Some(earlier) => Ok(earlier),
        None => open(tx, job, details, JobContext::new(tx.now())).await,
    }
}

pub async fn open(tx: &Tx, job: &Job, details: &JobDetails, context: JobContext) -> Result<OrderView> {
    orders::admit(tx, &details.customer_id).await?;
    tx.put(details)?;
    jobs::save(tx, job, context).await?;
    Ok(OrderView::of_job(job, tx.now()))
}
