import "@fontsource-variable/inter/wght.css";
import "./styles/index.css";
import { createRoot } from "react-dom/client";
import { Router } from "wouter";
import { App } from "./shell/app.tsx";

const root = document.getElementById("root");
if (!root) throw new Error("index.html has no #root element.");

createRoot(root).render(
  <Router base="/ui">
    <App />
  </Router>,
);
