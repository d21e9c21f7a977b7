mod c_layout;
mod damage;
mod json;
mod program;
mod random_call;
mod round_trip;
