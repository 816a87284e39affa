counted = { $count } { $name }
list-comma = { ", " }
list-last = { $rest } and { $last }
