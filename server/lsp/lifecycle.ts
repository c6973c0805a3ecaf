import { ErrorCodes, Message, ResponseError } from 'vscode-languageserver';
import type { ConnectionOptions, MessageWriter, ResponseMessage } from 'vscode-languageserver';

type Stage = 'new' | 'running' | 'shut down';

/**
 * Holds a client to the protocol's order, which the library does not. Before `initialize` and
 * after `shutdown`, a request gets an error, and every notification but `exit` is dropped.
 */
export function lifecycleGuard(writer: MessageWriter): ConnectionOptions {
  let stage: Stage = 'new';
  return {
    messageStrategy: {
      handleMessage(message, next) {
        if (Message.isNotification(message)) {
          return stage === 'running' || message.method === 'exit' ? next(message) : undefined;
        }
        if (!Message.isRequest(message)) return next(message);
        const error = refusalOf(message.method, stage)?.toJson();
        const response: ResponseMessage = { jsonrpc: message.jsonrpc, id: message.id, error };
        if (error) return writer.write(response);
        stage = message.method === 'shutdown' ? 'shut down' : 'running';
        return next(message);
      },
    },
  };
}

function refusalOf(method: string, stage: Stage): ResponseError | undefined {
  if (stage === 'shut down') {
    return new ResponseError(ErrorCodes.InvalidRequest, 'The server is shut down.');
  }
  if (stage === 'new' && method !== 'initialize') {
    return new ResponseError(ErrorCodes.ServerNotInitialized, 'The server is not initialized.');
  }
  if (stage === 'running' && method === 'initialize') {
    return new ResponseError(ErrorCodes.InvalidRequest, 'The server is already initialized.');
  }
  return undefined;
}
