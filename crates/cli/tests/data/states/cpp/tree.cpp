#include <cstdio>
#include <initializer_list>

struct Node {
    int key;
    Node *left = nullptr, *right = nullptr;
    Node(int key) : key(key) {}
};

#ifdef WATCH
void show(Watch, Node *v) { if (v) FIELD("{", *v, key), FIELD(",", *v, left), FIELD(",", *v, right), PUT("}"); else PUT("null"); }
#endif

void insert(Node *&tree, int key) { // +tree +key
    if (!tree) {
        tree = new Node(key);
    } else insert(key < tree->key ? tree->left : tree->right, key);
}

int main() {
    Node *root = nullptr; // +root
    int inserted = 0; // +inserted
    for (int key : {4, 2, 6, 3}) { // +key
        insert(root, key), inserted++;
    }
    Node *leaf = root->right;
    root->right = nullptr;
    delete leaf;
    insert(root, 9), inserted++;
    int size = 2; // +size
    int **table = new int *[size];
    table[0] = new int[size]();
    table[1] = table[0]; // +table=PUT("["),ITEMS(table[0],2),PUT(","),ITEMS(table[1],2),PUT("]")
    table[1][1] = root->key;
    std::printf("%d\n", table[0][1]);
}
