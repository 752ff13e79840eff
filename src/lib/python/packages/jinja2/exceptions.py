from windtunnel.templating.errors import SecurityError as SecurityError
from windtunnel.templating.errors import TemplateAssertionError as TemplateAssertionError
from windtunnel.templating.errors import TemplateError as TemplateError
from windtunnel.templating.errors import TemplateNotFound as TemplateNotFound
from windtunnel.templating.errors import TemplateRuntimeError as TemplateRuntimeError
from windtunnel.templating.errors import TemplateSyntaxError as TemplateSyntaxError
from windtunnel.templating.errors import UndefinedError as UndefinedError
