/** Sets of names that grow by merging. */
export class Clusters {
  private readonly parents = new Map<string, string>();

  rootOf(name: string): string {
    let root = name;
    for (let parent = this.parents.get(root); parent !== undefined; parent = this.parents.get(root))
      root = parent;
    if (root !== name) this.parents.set(name, root);
    return root;
  }

  join(name: string, other: string): void {
    const [root, otherRoot] = [this.rootOf(name), this.rootOf(other)];
    if (root !== otherRoot) this.parents.set(otherRoot, root);
  }
}
