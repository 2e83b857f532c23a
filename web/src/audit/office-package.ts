/** The parts of an office document, which name one another through lists of relations. */
import { damaged } from "./problems.js";
import { readXml } from "./xml.js";
import type { ZipMember } from "./zip.js";

export interface Relation {
  /** The last word of its type. */
  type?: string;
  part?: ZipMember;
}

/** Parts are named as in a URL, but in any case, and some programs write backslashes. */
function plainPath(path: string): string {
  const spelt = path.replace(/(%[\da-f]{2})+/gi, (escapes) => {
    const bytes = escapes.slice(1).split("%");
    return new TextDecoder().decode(Uint8Array.from(bytes, (hex) => Number.parseInt(hex, 16)));
  });
  const steps: string[] = [];
  for (const step of spelt.toLowerCase().split(/[/\\]/)) {
    if (step === "..") steps.pop();
    else if (step !== "" && step !== ".") steps.push(step);
  }
  return steps.join("/");
}

export class OfficePackage {
  #parts = new Map<string, ZipMember[]>();

  constructor(members: ZipMember[]) {
    for (const member of members) {
      const path = plainPath(member.name);
      const namesakes = this.#parts.get(path) ?? [];
      namesakes.push(member);
      this.#parts.set(path, namesakes);
    }
  }

  partAt(path: string): ZipMember | undefined {
    const [part, namesake] = this.#parts.get(plainPath(path)) ?? [];
    // A spreadsheet program might show the one, while we checked the other.
    if (namesake) throw damaged();
    return part;
  }

  /** What a part refers to, by id. With no part, it is what the package itself refers to. */
  async relationsOf(owner?: ZipMember): Promise<Map<string | undefined, Relation>> {
    const path = plainPath(owner?.name ?? "");
    const folder = path.slice(0, path.lastIndexOf("/") + 1);
    const relations = new Map<string | undefined, Relation>();
    await readXml(this.partAt(`${folder}_rels/${path.slice(folder.length)}.rels`), {
      open: (name, attribute) => {
        if (name !== "Relationship") return;
        const target = attribute("Target") ?? "";
        const part = this.partAt(/^[/\\]/.test(target) ? target : folder + target);
        relations.set(attribute("Id"), { type: attribute("Type")?.split("/").at(-1), part });
      },
    });
    return relations;
  }
}
