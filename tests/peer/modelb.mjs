// A stock BBC Micro with Acorn's firmware (jsbeeb), as a black box: keys in, text and RAM out.
// Reads one JSON request a line and answers each with one line. modelb.py is the other end.
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

const HZ = 2_000_000;
const FRAME = HZ / 50;
const VSYNC_PULSE = 256;
const RAM_SIZE = 0x8000;
const BASIC_SLOT = 15;
const DFS_SLOT = 14;
const OS_ROM = 0xc000;
const UNEVEN_FRAME = [9000, 14000, 17000]; // so that not every look falls in an interrupt
const NEVER = 1e6;
const START_FRAMES = 25;
const MOST_DISC_FRAMES = 60 * 50;
const CRTC_REGISTERS = 16;
const POUND = 0x60;
const WRCHV = 0x20e;
const TIMED_READ_FLAG = 0xe6;
const SOFT_KEY_LEFT = 0x268;
const KEY_BUFFER = { base: 0x300, first: 0xe0, last: 0xff };
const [SHIFT, CTRL] = [[0, 0], [1, 0]]; // column and row
const HELD_AT_BREAK = { 256: [], 257: [SHIFT], 258: [CTRL] };
const VDU_PARAMETERS = { 1: 1, 17: 1, 18: 2, 19: 5, 22: 1, 23: 9, 24: 8, 25: 5, 28: 4, 29: 4, 31: 2 };
const MODEL_B = { model: "B-DFS1.2", waitsForKey: 0xe581, head: 0x2d8, tail: 0x2e1 };
const MACHINES = {
    tape: { ...MODEL_B, roms: ["os.rom", "BASIC.ROM"] },
    disc: MODEL_B,
    master: { model: "Master", waitsForKey: 0xe7e6, head: 0x2d7, tail: 0x2e0 },
};

console.log = () => {}; // jsbeeb logs every file it opens
const root = process.argv[2];
const jsbeeb = (file) => import(pathToFileURL(`${root}/${file}`));
const { TestMachine } = await jsbeeb("tests/test-machine.js");
const { discFor } = await jsbeeb("src/fdc.js");
const { findModel } = await jsbeeb("src/models.js");
const { loadTapeFromData } = await jsbeeb("src/tapes.js");
const { setNodeBasePath } = await jsbeeb("src/utils.js");
const { FakeVideo } = await jsbeeb("src/video.js");
setNodeBasePath(root);

/** Draws nothing, which is four times as quick, but still interrupts fifty times a second. */
class VsyncOnly extends FakeVideo {
    clock = 0;
    inVsync = false;
    regs = new Uint8Array(32);
    selected = 0;
    crtc = {
        read: (address) => (address & 1 ? this.regs[this.selected] : 0),
        write: (address, value) => {
            if (address & 1) this.regs[this.selected] = value;
            else this.selected = value & 31;
        },
    };

    reset(_cpu, via) {
        this.via = via;
    }

    restoreState() {
        this.clock = 0;
        this.inVsync = false;
    }

    polltime(cycles) {
        this.clock += cycles;
        if (this.clock < (this.inVsync ? VSYNC_PULSE : FRAME)) return;
        if (!this.inVsync) this.clock -= FRAME;
        this.inVsync = !this.inVsync;
        this.via.setVBlankInt(this.inVsync);
    }
}

/** jsbeeb reads a model's list of ROMs from a shared table as it starts. */
async function withRoms({ model, roms }, start) {
    const entry = findModel(model);
    const stock = entry.os;
    entry.os = roms ?? stock;
    const started = await start();
    entry.os = stock;
    return started;
}

const switchedOff = new Map();

/** A machine at power-on. Blind ones are reused, since building one takes longer than most runs. */
async function powerOn(kind, withPicture, hasMedia) {
    const spec = MACHINES[kind];
    if (withPicture) {
        const { MachineSession } = await jsbeeb("src/machine-session.js");
        const session = new MachineSession(spec.model);
        session._installCaptureHook = () => {};
        await withRoms(spec, () => session.initialise());
        return { machine: session._machine, session };
    }
    const key = `${kind} ${hasMedia}`;
    if (!switchedOff.has(key)) {
        const machine = new TestMachine(spec.model, { video: new VsyncOnly() });
        await withRoms(spec, () => machine.initialise());
        const cpu = machine.processor;
        switchedOff.set(key, { machine, state: cpu.snapshotState(), memory: cpu.ramRomOs.slice() });
    }
    const { machine, state, memory } = switchedOff.get(key);
    machine.processor.ramRomOs.set(memory);
    machine.processor.restoreState(structuredClone(state));
    return { machine };
}

const decode = (base64) => new Uint8Array(Buffer.from(base64, "base64"));
const encode = (bytes) => Buffer.from(bytes).toString("base64");

function putKey(ram, spec, key) {
    const tail = ram[spec.tail];
    ram[KEY_BUFFER.base + tail] = key;
    ram[spec.tail] = tail === KEY_BUFFER.last ? KEY_BUFFER.first : tail + 1;
}

function hold(cpu, numbers) {
    for (const number of numbers) cpu.sysvia.keyDownRaw([number & 15, number >> 4]);
}

async function setUp(request) {
    const { machine, session } = await powerOn(request.machine, request.screenshot, request.media?.suffix);
    const cpu = machine.processor;
    const ram = cpu.ramRomOs;
    cpu._debugInstruction = null;
    cpu.sysvia.clearKeys();
    if (request.basic_rom) machine.loadSidewaysRam(BASIC_SLOT, decode(request.basic_rom));
    if (request.font) ram.set(decode(request.font), cpu.osOffset);
    if (request.media) {
        const name = `media${request.media.suffix}`;
        const image = decode(request.media.image);
        if (request.media.suffix === ".uef") cpu.acia.setTape(await loadTapeFromData(name, image));
        else cpu.fdc.loadDisc(0, discFor(cpu.fdc, name, image));
    }
    return { cpu, ram, session };
}

/** Type at the prompt, and give what was printed. */
async function run(request) {
    const spec = MACHINES[request.machine];
    const { cpu, ram, session } = await setUp(request);
    const now = () => cpu.cycleSeconds * HZ + cpu.currentCycles;
    const waits = [];
    let finalRam = null;
    let breakWith = null;
    let parameters = 0;
    let text = "";

    function printed(code) {
        if (parameters) parameters--;
        else if (code === 10) text += "\n";
        else if (code >= 32 && code < 127) text += code === POUND ? "£" : String.fromCharCode(code);
        else parameters = VDU_PARAMETERS[code] ?? 0;
    }

    function offerKey() {
        const tail = ram[spec.tail];
        if (finalRam || breakWith || ram[TIMED_READ_FLAG] & 0x80 || ram[spec.head] !== tail) return;
        const key = request.keys[waits.length];
        if (key in HELD_AT_BREAK && ram[SOFT_KEY_LEFT]) return;
        if (!waits.length) for (const [address, data] of request.pokes) ram.set(decode(data), address);
        waits.push(now());
        if (request.keys[waits.length - 2] in HELD_AT_BREAK) cpu.sysvia.clearKeys();
        breakWith = HELD_AT_BREAK[key];
        if (breakWith) return;
        if (key === undefined) {
            finalRam = ram.slice(0, RAM_SIZE);
            return;
        }
        putKey(ram, spec, key);
        if (waits.length === request.keys.length) hold(cpu, request.held);
    }

    cpu._debugInstruction = (pc) => {
        if (pc === spec.waitsForKey) offerKey();
        else if (pc === (ram[WRCHV] | (ram[WRCHV + 1] << 8)) && waits.length) printed(cpu.a);
        return false;
    };
    while (!finalRam && now() < request.seconds * HZ) {
        cpu.execute(FRAME);
        if (!breakWith) continue;
        for (const key of breakWith) cpu.sysvia.keyDownRaw(key);
        breakWith = null;
        cpu.reset(false);
    }

    const answer = {
        text,
        finished: finalRam !== null,
        cycles: (finalRam ? waits.at(-1) : now()) - (waits[0] ?? 0),
        waits: waits.map((time) => time - waits[0]),
        ram: encode(finalRam ?? ram.subarray(0, RAM_SIZE)),
    };
    if (session) {
        cpu.execute(5 * FRAME);
        answer.png = encode(await session.screenshotActive({ scale: 1 }));
    }
    return answer;
}

/** Boot a disc and hold keys down, move by move. The clock of the moves stops for the disc. */
async function play(request) {
    const { cpu, ram, session } = await setUp(request);
    let discFrames = 0;
    function pass(frames) {
        while (frames > 0) {
            let inDfs = false;
            for (const cycles of UNEVEN_FRAME) {
                cpu.execute(cycles);
                inDfs ||= cpu.romsel === DFS_SLOT && cpu.pc >= RAM_SIZE && cpu.pc < OS_ROM;
            }
            if (inDfs && discFrames < MOST_DISC_FRAMES) discFrames++;
            else frames--;
        }
    }
    cpu.video.frameSkipCount = NEVER;
    pass(START_FRAMES);
    cpu.sysvia.keyDownRaw(SHIFT);
    cpu.reset(false);
    pass(START_FRAMES);
    const sights = [];
    for (const move of request.moves) {
        cpu.video.frameSkipCount = move.picture ? 0 : NEVER;
        cpu.sysvia.clearKeys();
        hold(cpu, move.keys);
        for (const code of move.typed) putKey(ram, MODEL_B, code);
        pass(move.held);
        cpu.sysvia.clearKeys();
        pass(move.frames - move.held);
        const png = move.picture ? encode(await session.screenshotActive({ scale: 1 })) : null;
        const crtc = [...cpu.video.regs.subarray(0, CRTC_REGISTERS)];
        sights.push({ ram: encode(ram.subarray(0, RAM_SIZE)), crtc, png });
    }
    return sights;
}

for await (const line of createInterface({ input: process.stdin })) {
    const request = JSON.parse(line);
    process.stdout.write(JSON.stringify(await (request.moves ? play : run)(request)) + "\n");
}
