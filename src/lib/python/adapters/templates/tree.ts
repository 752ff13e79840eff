/** The parser's tree, which its package does not export types for. */
import type { Token } from './tokens';

export type Name = { type: 'Identifier'; value: string };
export type Call = { type: 'CallExpression'; callee: Expression; args: Expression[] };
export type Binary = {
	type: 'BinaryExpression';
	operator: Token;
	left: Expression;
	right: Expression;
};

export type Expression =
	| Name
	| Call
	| Binary
	| { type: 'StringLiteral'; value: string }
	| { type: 'IntegerLiteral' | 'FloatLiteral'; value: number }
	| { type: 'ArrayLiteral' | 'TupleLiteral'; value: Expression[] }
	| { type: 'ObjectLiteral'; value: Map<Expression, Expression> }
	| { type: 'MemberExpression'; object: Expression; property: Expression; computed: boolean }
	| { type: 'SliceExpression'; start?: Expression; stop?: Expression; step?: Expression }
	| { type: 'UnaryExpression'; operator: Token; argument: Expression }
	| { type: 'FilterExpression'; operand: Expression; filter: Name | Call }
	| { type: 'SelectExpression'; lhs: Expression; test: Expression }
	| { type: 'Ternary'; condition: Expression; trueExpr: Expression; falseExpr: Expression }
	| { type: 'KeywordArgumentExpression'; key: Name; value: Expression }
	| { type: 'SpreadExpression' | 'KeywordSpreadExpression'; argument: Expression };

export type For = {
	type: 'For';
	loopvar: Expression;
	iterable: Expression;
	body: Statement[];
	defaultBlock: Statement[];
};

export type Filtered = { type: 'FilterStatement'; filter: Name | Call; body: Statement[] };

export type Statement =
	| Expression
	| For
	| { type: 'Comment' }
	| { type: 'Break' | 'Continue' }
	| { type: 'If'; test: Expression; body: Statement[]; alternate: Statement[] }
	| { type: 'Set'; assignee: Expression; value: Expression | null; body: Statement[] }
	| { type: 'Macro'; name: Name; args: Expression[]; body: Statement[] }
	| { type: 'CallStatement'; call: Call; callerArgs: Expression[] | null; body: Statement[] }
	| Filtered;
