class Node:
    def __init__(self, value):
        self.value = value
        self.children = []
    def add(self, child):
        self.children.append(child)
        self.value += child.value
root = Node(1)
nodes = [root]
for value in 2, 3:
    nodes.append(Node(value))
    root.add(nodes[-1])
root.children[0].value = 10
root.children += [Node(4)]
print(root.value)
