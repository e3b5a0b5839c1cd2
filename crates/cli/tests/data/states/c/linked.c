#include <stdio.h>
#include <stdlib.h>

typedef struct node *List;
struct node {
    int value;
    List next;
};

#ifdef WATCH
void chain(List at) { if (!at) { PUT("null"); return; } PUT("{\"value\":%d,\"next\":", at->value); chain(at->next); PUT("}"); }
#endif

List push(List rest, int value) { // +rest=chain(rest) +value
    List made = malloc(sizeof(struct node));
    made->value = value;
    made->next = rest; // +made=chain(made)
    return made;
}

int main(void) {
    List head = NULL, turned = NULL; // +head=chain(head) +turned=chain(turned)
    for (int value = 0; value < 4; value++) { // +value
        head = push(head, value);
    }
    List second = head->next;
    head->next = second->next;
    free(second);
    head = push(head, 7);
    while (head) {
        List next = head->next; // +next=chain(next)
        head->next = turned;
        turned = head;
        head = next;
    }
    printf("%d\n", turned->value);
}
