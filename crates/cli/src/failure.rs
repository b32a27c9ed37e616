//! The two ways in which the command can fail.

pub enum Failure {
    /// The user gave something that cannot be used: exit status 2.
    Input(String),
    /// The result could not be written.
    Output(std::io::Error),
}

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Self::Input(message)
    }
}

impl From<std::io::Error> for Failure {
    fn from(error: std::io::Error) -> Self {
        Self::Output(error)
    }
}
