## What a value in a request or an export should have been. Each follows a sentence that names the value.

shapes-missing = It is missing.
shapes-a-file = It should be a file.
shapes-true-or-false = It should be true or false.
shapes-a-whole-number = It should be a whole number.
shapes-a-number = It should be a number.
shapes-null = It should be null.
shapes-text = It should be text.
shapes-a-date = It should be a date, like 2026-03-10.
shapes-a-list = It should be a list.
shapes-a-table = It should be a table of keys and values.
shapes-one-of = It should be one of { JOIN($choices, with: ", ") }.
shapes-like = It should be like { $pattern }.
shapes-at-least = { $is_length ->
    [true] It should be at least { $least } long.
   *[false] It should be at least { $least }.
}
shapes-within = { $is_length ->
    [true] It should be from { $least } to { $most } long.
   *[false] It should be from { $least } to { $most }.
}
