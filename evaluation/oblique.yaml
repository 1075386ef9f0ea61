# Requests in roundabout words, which the caller repeats. They show what the LLM tier adds, and
# are not expected all to pass.

- {name: overdue, means: book, always: {intent: It's been about two years since anybody looked in my mouth}, books: Jane Miller}
- {name: postcard, means: book, always: {intent: Your postcard said it was that time of year again}, books: Jane Miller}
- {name: nagged, means: book, always: {intent: My wife keeps nagging me to come and have them seen to}, books: Jane Miller}
- {name: pop in, means: book, always: {intent: I was hoping to pop by and sit in the chair at some point}, books: Jane Miller}
- {name: on the list, means: book, always: {intent: Stick my name down for a go with one of your lot}, books: Jane Miller}
- {name: moved here, means: book, always: {intent: We just moved to the area and I haven't had anyone for my teeth}, books: Jane Miller}
- {name: clash, means: move, patient: Robert Johnson, always: {intent: My slot clashes with a work thing so it needs shuffling}, books: Robert Johnson, cancels: Robert Johnson}
- {name: juggle, means: move, patient: Robert Johnson, always: {intent: I'll have to juggle the visit around my new shifts}, books: Robert Johnson, cancels: Robert Johnson}
- {name: rain check, means: move, patient: Robert Johnson, always: {intent: I need a rain check on the visit and a fresh date}, books: Robert Johnson, cancels: Robert Johnson}
- {name: bump, means: move, patient: Robert Johnson, always: {intent: The visit needs nudging along by a few days}, books: Robert Johnson, cancels: Robert Johnson}
- {name: give it away, means: cancel, patient: Robert Johnson, always: {intent: You can give my slot to another patient}, cancels: Robert Johnson}
- {name: cross off, means: cancel, patient: Robert Johnson, always: {intent: Cross me off because I'm emigrating}, cancels: Robert Johnson}
- {name: pull out, means: cancel, patient: Robert Johnson, always: {intent: I'm afraid I have to pull out of seeing the dentist}, cancels: Robert Johnson}
- {name: not expect, means: cancel, patient: Robert Johnson, always: {intent: Tell the dentist not to expect me}, cancels: Robert Johnson}
- {name: fridge, means: lookup, patient: Robert Johnson, always: {intent: The little card with the date on fell off my fridge}, says: March 8th}
- {name: slipped, means: lookup, patient: Robert Johnson, always: {intent: The date I'm supposed to turn up has slipped my mind}, says: March 8th}
