mod dealing;
mod grading;
mod shipped;
