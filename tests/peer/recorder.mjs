// Gives jsbeeb's serial chip the transmit interrupt that it lacks, so that SAVE to tape can finish.
// Load it with node's --import, ahead of modelb.mjs.
import { pathToFileURL } from "node:url";

const { Acia } = await import(pathToFileURL(`${process.argv[2]}/src/acia.js`));
const { read, write, updateIrq } = Acia.prototype;
const STATUS = { empty: 0x02, notClearToSend: 0x08, interrupt: 0x80 };
const CONTROL = { transmitter: 0x60, interrupting: 0x20 };
const CPU_LINE = 0x04;

const wantsByte = ({ cr, sr }) =>
    (cr & CONTROL.transmitter) === CONTROL.interrupting &&
    (sr & (STATUS.empty | STATUS.notClearToSend)) === STATUS.empty;

Object.assign(Acia.prototype, {
    updateIrq() {
        updateIrq.call(this);
        if (wantsByte(this)) this.cpu.interrupt |= CPU_LINE;
    },

    read(address) {
        const value = read.call(this, address);
        return !(address & 1) && wantsByte(this) ? value | STATUS.interrupt : value;
    },

    write(address, value) {
        this.txCompleteTask.onExpire = () => {
            this.sr |= STATUS.empty;
            this.updateIrq();
        };
        write.call(this, address, value);
        this.updateIrq();
    },
});
