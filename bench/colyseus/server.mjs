// A Colyseus room that plays the quiz's three phases in memory: it checks nobody's login, and saves nothing.
import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";

class Quiz extends Room {
  step = 0;
  answers = new Map();
  scores = new Map();

  onCreate() {
    this.onMessage("read", (_host, question) => {
      this.question = question;
      this.answers.clear();
      this.broadcast("phase", { phase: "read", step: ++this.step, question: { text: question.text } });
    });
    this.onMessage("ask", () => {
      const { text, choices } = this.question;
      this.askedAt = Date.now();
      this.broadcast("phase", { phase: "ask", step: ++this.step, question: { text, choices } });
    });
    this.onMessage("answer", (client, [choice]) => {
      const { correct, seconds } = this.question;
      const earned = Math.round(1000 * (1 - (Date.now() - this.askedAt) / seconds / 2000));
      this.answers.set(client, { choice, points: correct.includes(choice) ? earned : 0 });
      client.send("answered", { step: this.step, answer: [choice] });
      if (this.answers.size === this.clients.length) this.reveal();
    });
  }

  reveal() {
    const counts = this.question.choices.map(() => 0);
    for (const [client, { choice, points }] of this.answers) {
      counts[choice]++;
      this.scores.set(client, (this.scores.get(client) ?? 0) + points);
    }
    const ranked = [...this.scores].sort((a, b) => b[1] - a[1]);
    const leaders = ranked.slice(0, 5).map(([{ sessionId }, score]) => ({ sessionId, score }));
    const shared = { phase: "reveal", step: ++this.step, question: this.question, counts, leaders };
    for (const [at, [client, score]] of ranked.entries())
      client.send("phase", { ...shared, ...this.answers.get(client), score, place: at + 1 });
  }
}

const transport = new WebSocketTransport();
const server = new Server({ transport, greet: false, gracefullyShutdown: false });
server.define("quiz", Quiz);
await server.listen(0, "127.0.0.1");
console.log(`running at http://127.0.0.1:${transport.server.address().port}`);
