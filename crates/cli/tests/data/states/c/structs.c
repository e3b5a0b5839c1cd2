#include <stdio.h>

typedef struct {
    int cost;
    char mark;
} Entry;

struct {
    Entry items[4];
    int size;
} heap; // +heap=HEAP()

#ifdef WATCH
void entry(Entry it) { PUT("{\"cost\":%d,\"mark\":", it.cost); SHOW(it.mark); PUT("}"); }
#define HEAP() PUT("{\"size\":%d,\"items\":", heap.size); EACH(at_, 4, entry(heap.items[at_])); PUT("}")
#endif

void push(Entry added) { // +added=entry(added)
    int at = heap.size++; // +at
    while (at > 0 && heap.items[(at - 1) / 2].cost > added.cost) {
        heap.items[at] = heap.items[(at - 1) / 2];
        at = (at - 1) / 2;
    }
    heap.items[at] = added;
}

int main(void) {
    Entry next = {9, 'a'}; // +next=entry(next)
    Entry *same = &next; // +same=entry(*same)
    do {
        push(next);
        same->cost -= 2;
        next.mark++;
    } while (heap.size < 4);
    printf("%c\n", heap.items[0].mark);
}
