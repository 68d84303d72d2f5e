//! Where rows are, and what is within reach of there.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::database::Database;
use crate::model::case::{NodeId, app_of};
use crate::model::value::RowId;
use crate::util::string_enum::string_enum;

string_enum! {
    /// How near two things must be.
    Reach {
        /// On one node.
        Node = "node",
        /// In one Juju application.
        App = "app",
        /// On nodes that evidence ties together.
        Cluster = "cluster",
        /// Anywhere in the input.
        Case = "case",
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Locations {
    /// Each node with the unit, if the row is a unit's.
    pub spots: BTreeSet<(NodeId, Arc<str>)>,
}

impl Locations {
    pub fn of(database: &Database, rows: &[RowId]) -> Self {
        let places = rows.chunk_by(|a, b| a.group == b.group).map(|alike| database.place(alike[0]));
        // Collecting would first list a spot for every row.
        let mut spots = BTreeSet::new();
        spots.extend(places.map(|place| (place.node, place.unit.clone())));
        Self { spots }
    }

    /// Without what makes no difference to a lookup of this reach.
    pub fn as_far_as_matters(&self, reach: Reach) -> Self {
        match reach {
            Reach::App => self.clone(),
            Reach::Node | Reach::Cluster => {
                Self { spots: self.spots.iter().map(|&(node, _)| (node, Arc::default())).collect() }
            }
            Reach::Case => Self::default(),
        }
    }

    /// `by_unit` also tells apart the units of one node.
    pub fn reaches(
        &self,
        database: &Database,
        reach: Reach,
        node: NodeId,
        unit: &str,
        by_unit: bool,
    ) -> bool {
        self.spots.iter().any(|(own_node, own_unit)| {
            let (same_node, both_units) =
                (database.case.may_be_same_node(*own_node, node), !own_unit.is_empty() && !unit.is_empty());
            match reach {
                Reach::Node => same_node && !(by_unit && both_units && **own_unit != *unit),
                Reach::App if both_units => app_of(own_unit) == app_of(unit),
                Reach::App => {
                    same_node
                        || [(*own_node, unit), (node, &**own_unit)].iter().any(|(host, unit)| {
                            database.case.nodes[*host]
                                .units
                                .iter()
                                .any(|on_host| app_of(on_host) == app_of(unit))
                        })
                }
                Reach::Cluster => {
                    same_node
                        || database.cluster(*own_node) == database.cluster(node)
                        || [*own_node, node].iter().any(|&node| database.case.nodes[node].is_bare_machine())
                }
                Reach::Case => true,
            }
        })
    }
}
