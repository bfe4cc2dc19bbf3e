import { graph } from "./graphs";

enum Name {
  Loose = "loose",
}

export default graph.compile({ name: Name.Loose });
