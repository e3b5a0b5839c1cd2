help-collection = Add sets of problems to those that are built in
help-collection-examples =
    puri collection add ../our-problems
    puri collection add GIT_URL --name baekjoon
    puri collection list
    {""}
    testcase.ac publishes about 7,000 Baekjoon problems as a git repository.
    The manual's docs/group.md has its address.
help-collection-add = Add a folder, or clone a git address. Checks then run its programs
help-collection-add-examples =
    puri collection add ../our-problems
    puri collection add GIT_URL --name baekjoon
help-collection-add-source = Problems in testcase.ac's layout, problem.toml folders or Kattis packages
help-collection-add-name = What to call it (default: the last part of its path)
help-collection-list = List the collections, in the order in which they are asked
help-collection-list-examples =
    puri collection list
    puri collection list --json
help-collection-update = Fetch a collection's changes, or read its folder again
help-collection-update-examples =
    puri collection update
    puri collection update baekjoon
help-collection-update-name = The collection (default: all)
help-collection-remove = Forget a collection. A folder of your own stays as it is
help-collection-remove-examples = puri collection remove baekjoon
help-collection-remove-name = The collection

collection-fetching = reading the collection
collection-count = { $count } { $count ->
        [one] problem
       *[other] problems
    }
collection-added = Added { $name }: { collection-count }
collection-updated = Updated { $name }: { collection-count }
collection-unchanged = { $name } is up to date: { collection-count }
collection-removed = Removed { $name }
collection-folder-kept = Its folder is untouched: { $path }
collection-edits-kept = Its clone had been edited, and is kept in { $path }
collection-faults = { $count } more cannot be used:
collection-broken = cannot be used
collection-runs-confined = Checking one of its problems will build and run its programs on this computer. They are confined like any solution, away from your files and the network. Still, add only collections that you trust.
collection-runs-unconfined = WARNING: checking one of its problems will build and run its programs on this computer. { $warning } If you do not trust it, undo this with `puri collection remove`.
collection-no-compiler = There is no C++ compiler here, so its C++ programs cannot be run, and often only the samples will be. To get one, { $advice }.
collection-next = Next: puri check FOLDER
collection-list-empty = No collection has been added. `puri collection --help` says how to add one.

problems-in-collections = In your collections
problems-more-in-collections = Your collections have { $count } more; find one with --search.
problems-more-found = … and { $count } more
problem-from-collection = From the collection { $name }, which gives no statement.
problem-only-checked = { $problem } comes from a collection, so puri can check it, but not solve or explain it
problem-only-checked-help = run `puri check YOUR_FILE --problem { $problem }`
check-collection = collection { $name }
