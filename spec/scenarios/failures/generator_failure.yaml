doc: A generator failure is passed on to the electrical system, and leaves the engine alone (engine spec 4.12).
duration: 3
start: running
events:
  - {at: 1, set: {fail_generator_2: 1}}
expect:
  - {to: 1, generator_failed_2: 0}
  - {from: 1.1, generator_failed_2: 1, generator_failed_1: 0, running_2: 1}
