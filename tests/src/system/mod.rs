//! Tests of what must hold across the whole product.

#[cfg(test)]
mod architecture;
#[cfg(test)]
mod audit;
#[cfg(test)]
mod clients;
#[cfg(test)]
mod faults;
#[cfg(test)]
mod largest;
#[cfg(test)]
mod parsers;
#[cfg(test)]
mod permissions;
#[cfg(test)]
mod production;
#[cfg(test)]
mod protocol;
#[cfg(test)]
mod releases;
#[cfg(test)]
mod samples;
#[cfg(test)]
mod saves;
pub mod simulation;
#[cfg(test)]
mod stored_names;
#[cfg(test)]
mod wording;
