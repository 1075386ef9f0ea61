"""Pipecat's stock local pipeline, answering SIP on loopback through the appliance's own telephony.

`clinicline bench --peer` starts it with a SIP port. It uses the demo profile's models, keeps
Pipecat's defaults for voice activity, turn detection and decoding, and reads no diary.
"""

import asyncio
import socket
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent))

import appliance  # noqa: F401 - turns telemetry off before ONNX Runtime loads

# isort: split
import numpy as np
from pipecat.audio.vad.silero import SileroVADAnalyzer
from pipecat.frames import frames
from pipecat.pipeline.pipeline import Pipeline
from pipecat.pipeline.worker import PipelineParams, PipelineWorker
from pipecat.processors.aggregators import llm_response_universal as aggregators
from pipecat.processors.aggregators.llm_context import LLMContext
from pipecat.services.openai.llm import OpenAILLMService
from pipecat.services.piper.tts import PiperTTSService
from pipecat.services.whisper.stt import WhisperSTTService
from pipecat.transports import base_input, base_output, base_transport
from pipecat.workers.runner import WorkerRunner

from appliance.audio import RATE, to_pcm
from appliance.config.telephony import Sip
from appliance.profiles import installed_profile
from appliance.telephony.leg import Tick
from appliance.telephony.phone import Phone

HOST = "127.0.0.1"
DOUBLER = np.sinc(np.arange(-32, 33) / 2) * np.hamming(65)  # To 16 kHz, with 2 ms of delay.
AUDIO = base_transport.TransportParams(audio_in_enabled=True, audio_out_enabled=True)
BRIEF = "You are a dental clinic's receptionist, on the phone. Answer in one short sentence."
PROFILE = installed_profile("demo")


class ReadyAtStart:
    async def start(self, frame):
        await super().start(frame)
        await self.set_transport_ready(frame)


class Ear(ReadyAtStart, base_input.BaseInputTransport):
    async def follow(self, leg):
        window = np.zeros(320 + len(DOUBLER) - 1)
        while tick := await leg.receive():
            if isinstance(tick, Tick):
                window = np.roll(window, -320)
                window[-320:], window[-320::2] = 0, tick.heard
                wide = to_pcm(np.convolve(window, DOUBLER, "valid")).tobytes()
                await self.push_audio_frame(frames.InputAudioRawFrame(wide, 2 * RATE, 1))


class Mouth(ReadyAtStart, base_output.BaseOutputTransport):
    async def write_audio_frame(self, frame):
        await self.leg.play(np.frombuffer(frame.audio, np.int16))
        return True


async def answer_one_call(legs, llm_port):
    hearing = WhisperSTTService.Settings(model=str(PROFILE.recogniser.folder))
    stt = WhisperSTTService(device="cpu", compute_type="int8", settings=hearing)
    brief = OpenAILLMService.Settings(system_instruction=BRIEF, max_tokens=60)
    llm = OpenAILLMService(api_key="-", base_url=f"http://{HOST}:{llm_port}/v1", settings=brief)
    voice = PROFILE.voices["en"].file("*.onnx")
    tts = PiperTTSService(
        download_dir=voice.parent, settings=PiperTTSService.Settings(voice=voice.stem)
    )
    _ = [frame async for frame in stt.run_stt(bytes(4 * RATE))]
    await llm.run_inference(LLMContext([{"role": "user", "content": "Hello."}]))
    detection = aggregators.LLMUserAggregatorParams(vad_analyzer=SileroVADAnalyzer())
    turns = aggregators.LLMContextAggregatorPair(LLMContext(), user_params=detection)
    ear, mouth = Ear(AUDIO), Mouth(AUDIO)
    worker = PipelineWorker(
        Pipeline([ear, stt, turns.user(), llm, tts, mouth, turns.assistant()]),
        params=PipelineParams(audio_in_sample_rate=2 * RATE, audio_out_sample_rate=RATE),
        idle_timeout_secs=None,
    )
    runner, started = WorkerRunner(handle_sigint=False), asyncio.Event()
    worker.add_event_handler("on_pipeline_started", lambda *_: started.set())
    await runner.add_workers(worker)
    running = asyncio.create_task(runner.run())
    await started.wait()
    print("ready", flush=True)
    mouth.leg = await legs.get()
    await worker.queue_frame(frames.TTSSpeakFrame("Dental clinic, how can I help?"))
    await ear.follow(mouth.leg)
    await worker.cancel()
    await running


async def main(sip_port):
    with socket.create_server((HOST, 0)) as probe:
        llm_port = probe.getsockname()[1]
    options = f"--host {HOST} --port {llm_port} --n_threads 1 --n_threads_batch 2"
    options += " --logits_all false --interrupt_requests false --verbose false"
    model = PROFILE.llm.file("*.gguf")
    command = [sys.executable, "-m", "llama_cpp.server", "--model", model, *options.split()]
    server = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    try:
        while server.poll() is None:
            with socket.socket() as client:
                if client.connect_ex((HOST, llm_port)) == 0:
                    break
            await asyncio.sleep(0.2)
        settings = Sip(transport="udp", listen=HOST, port=sip_port, rtp_port=0, also_from=HOST)
        legs = asyncio.Queue()
        async with Phone(settings, legs.put_nowait).running() as phone:
            phone.take_calls(True)
            await answer_one_call(legs, llm_port)
    finally:
        server.kill()


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1])))
