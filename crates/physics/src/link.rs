//! A scenario as a URL's query: `cooling=immersion&pue=1.1`. A link holds only what differs from the defaults.

use crate::{Error, FORMAT_VERSION, MAX_SCENARIO_BYTES, Param, Scenario, Value};

/// The decoded keys and values of a query, with or without its `?`.
pub fn pairs(query: &str) -> Result<Vec<(String, String)>, Error> {
    if query.len() > MAX_SCENARIO_BYTES {
        return Err(Error::TooLarge { limit: MAX_SCENARIO_BYTES });
    }
    Ok(form_urlencoded::parse(query.trim_start_matches('?').as_bytes()).into_owned().collect())
}

/// Appends `key=value` to a query, escaped.
pub fn push(query: &mut String, key: &str, value: &str) {
    form_urlencoded::Serializer::for_suffix(query, 0).append_pair(key, value);
}

impl Scenario {
    /// Reads a query. Its valid parts are applied, and the rest come back as errors.
    ///
    /// ```
    /// # use wattstack_physics::Scenario;
    /// let (scenario, errors) = Scenario::from_query("?cooling=AIR&pue=banana&fan-share=12%25");
    /// assert_eq!(scenario.to_query(), "cooling=air&fan_share=0.12");
    /// assert_eq!(errors.len(), 1);
    /// ```
    pub fn from_query(query: &str) -> (Self, Vec<Error>) {
        let mut scenario = Self::default();
        let errors = match pairs(query) {
            Ok(pairs) => pairs.iter().filter_map(|(key, value)| scenario.apply(key, value).err()).collect(),
            Err(error) => vec![error],
        };
        (scenario, errors)
    }

    /// Applies one key and value of a link.
    pub fn apply(&mut self, key: &str, value: &str) -> Result<(), Error> {
        match key {
            "version" if value.trim().parse() == Ok(FORMAT_VERSION) => Ok(()),
            "version" => Err(Error::Version { given: crate::error::excerpt(value) }),
            _ => self.set(Param::find(key)?, Value::Text(value)),
        }
    }

    /// The query, without a `?`. It is empty for the default scenario.
    pub fn to_query(&self) -> String {
        let mut query = String::new();
        for (param, value) in self.changes() {
            push(&mut query, param.key(), &value.to_string());
        }
        query
    }
}
