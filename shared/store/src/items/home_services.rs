use nightdesk_domain::Id;
use nightdesk_domain::accounts::address::AddressBook;
use nightdesk_domain::accounts::merchant::MerchantApplication;
use nightdesk_domain::accounts::review::Verdict;
use nightdesk_domain::accounts::role::Scope;
use nightdesk_domain::geo::Position;
use nightdesk_domain::home_services::{Category, JobDetails, Plan, Worker, WorkerApplication};

use super::{FOR_GOOD, in_each_scope, position, scoped};
use crate::{Index, Item, ItemKind, Key, List};

pub(super) const KINDS: &[ItemKind] = &[
    Category::KIND,
    Plan::KIND,
    Worker::KIND,
    WorkerApplication::KIND,
    JobDetails::KIND,
    AddressBook::KIND,
    MerchantApplication::KIND,
];

pub fn categories() -> List<Category> {
    List::under("CATALOGUE", "CATEGORY#")
}

pub fn category(category_id: &Id) -> Key<Category> {
    categories().key(category_id)
}

impl Item for Category {
    const KIND: ItemKind = ItemKind::new("category", "CATALOGUE / CATEGORY#id", "all", FOR_GOOD).in_format(2);

    fn key(&self) -> Key<Self> {
        category(&self.category_id)
    }
}

pub fn plan(plan_id: &Id) -> Key<Plan> {
    Key::new(format!("PLAN#{plan_id}"), "PLAN")
}

pub fn plans_of(merchant: &Scope) -> List<Plan> {
    scoped("PLANS", Some(merchant))
}

/// Those that are on sale, by the point of their centre.
pub fn plans_in_cell(category_id: &Id, cell: &str) -> List<Plan> {
    List::indexed(Index::List1, format!("PLANS#{category_id}#CELL#{cell}"))
}

impl Item for Plan {
    const KIND: ItemKind =
        ItemKind::new("plan", "PLAN#id / PLAN", "by merchant; by category and map cell", FOR_GOOD);

    fn key(&self) -> Key<Self> {
        plan(&self.plan_id)
    }

    fn listed_in(&self) -> Vec<(List<Self>, String)> {
        let centre = self.terms.centre;
        let nearby = plans_in_cell(&self.category_id, &centre.cell(Position::WIDE_CELLS)).at(centre.point());
        [plans_of(&self.scope()).at(&self.plan_id)]
            .into_iter()
            .chain((!self.terms.paused).then_some(nearby))
            .collect()
    }
}

pub fn worker(worker_id: &Id) -> Key<Worker> {
    Key::new(format!("USER#{worker_id}"), "WORKER")
}

/// Those who are online and vetted, by the point at which they are.
pub fn workers_in_cell(cell: &str) -> List<Worker> {
    List::indexed(Index::List1, format!("WORKERS#CELL#{cell}"))
}

impl Item for Worker {
    const KIND: ItemKind =
        ItemKind::new("worker", "USER#id / WORKER", "those online, by map cell", "as long as the user")
            .in_format(2);

    fn key(&self) -> Key<Self> {
        worker(&self.worker_id)
    }

    fn listed_in(&self) -> Vec<(List<Self>, String)> {
        let here = self.position.filter(|_| self.is_vetted());
        Vec::from_iter(here.map(|here| workers_in_cell(&here.cell(Position::NARROW_CELLS)).at(here.point())))
    }
}

pub fn applications_of(worker_id: &Id) -> List<WorkerApplication> {
    List::under(format!("USER#{worker_id}"), "ENGAGEMENT#")
}

pub fn application(worker_id: &Id, merchant_id: &Id) -> Key<WorkerApplication> {
    applications_of(worker_id).key(merchant_id)
}

/// In the order in which they applied.
pub fn worker_applications(scope: Option<&Scope>, verdict: Verdict) -> List<WorkerApplication> {
    scoped(&application_list(verdict), scope)
}

fn application_list(verdict: Verdict) -> String {
    format!("ENGAGEMENTS#{verdict}")
}

impl Item for WorkerApplication {
    const KIND: ItemKind = ItemKind::new(
        "engagement",
        "USER#id / ENGAGEMENT#merchant",
        "by worker; by verdict, for merchant or platform",
        "as long as the user",
    );

    fn key(&self) -> Key<Self> {
        application(&self.worker_id, &self.merchant_id)
    }

    fn listed_in(&self) -> Vec<(List<Self>, String)> {
        in_each_scope(
            &application_list(self.review.verdict),
            Some(&Scope::merchant(&self.merchant_id)),
            &position(self.review.asked_at),
        )
    }
}

pub fn details(customer_id: &Id, order_id: &Id) -> Key<JobDetails> {
    Key::new(format!("USER#{customer_id}"), format!("BRIEF#{order_id}"))
}

impl Item for JobDetails {
    const KIND: ItemKind = ItemKind::new("brief", "USER#id / BRIEF#order", "", "as long as the user");

    fn key(&self) -> Key<Self> {
        details(&self.customer_id, &self.order_id)
    }
}

pub fn address_book(user_id: &Id) -> Key<AddressBook> {
    Key::new(format!("USER#{user_id}"), "ADDRESSES")
}

impl Item for AddressBook {
    const KIND: ItemKind = ItemKind::new("address_book", "USER#id / ADDRESSES", "", "as long as the user");

    fn key(&self) -> Key<Self> {
        address_book(&self.user_id)
    }
}

pub fn merchant_application(user_id: &Id) -> Key<MerchantApplication> {
    Key::new(format!("USER#{user_id}"), "MERCHANT_APPLICATION")
}

/// In the order in which they were made.
pub fn merchant_applications(verdict: Verdict) -> List<MerchantApplication> {
    scoped(&format!("MERCHANT_APPLICATIONS#{verdict}"), None)
}

impl Item for MerchantApplication {
    const KIND: ItemKind = ItemKind::new(
        "merchant_application",
        "USER#id / MERCHANT_APPLICATION",
        "by verdict",
        "as long as the user",
    );

    fn key(&self) -> Key<Self> {
        merchant_application(&self.user_id)
    }

    fn listed_in(&self) -> Vec<(List<Self>, String)> {
        vec![merchant_applications(self.review.verdict).at(position(self.review.asked_at))]
    }
}
